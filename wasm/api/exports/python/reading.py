import contextlib
import csv
import datetime
import itertools
import re
import sys
import unicodedata

import numpy as np
import pandas as pd
from dateutil import parser

from .settings import (
    CLASSES,
    DATE_ORDER,
    DECIMAL,
    DELIMITER,
    ENCODING,
    FEATURES,
    GROUP,
    HEADER,
    MISSING,
    SKIP_LINES,
    TARGET,
    WEIGHT,
)


def read(path):
    """Yields the rows in chunks of numbers. A level becomes its place in its list."""
    kinds = {GROUP: [], WEIGHT: "number", TARGET: CLASSES or "number", **FEATURES}
    kinds.pop(None, None)
    try:
        with open(path, encoding=ENCODING, newline="") as file:
            lines = itertools.islice(file, SKIP_LINES, None)
            first = next(lines, "").lstrip("\ufeff")
            delimiter = DELIMITER or max(",;\t|", key=first.count)
            rows = records(itertools.chain([first], lines), delimiter)
            names = next(rows)
            for name in kinds:
                if tidy(name) not in names:
                    sys.exit(f"{path} has no column {name!r}. Check DELIMITER and SKIP_LINES.")
            decimal = DECIMAL or ("." if delimiter == "," else None)
            readers = {name: reader(name, kind, decimal) for name, kind in kinds.items()}
            while chunk := list(itertools.islice(rows, 100_000)):
                cells = pd.DataFrame(chunk, columns=names)
                yield pd.DataFrame({name: readers[name](cells[tidy(name)]) for name in kinds})
    except (OSError, UnicodeError, LookupError, csv.Error) as error:
        sys.exit(f"Cannot read {path}: {error}. Check the path and ENCODING.")


def records(lines, delimiter):
    """The names, then each row, less comments, repeated headers and closing totals or notes."""
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = (row for row in rows if re.search(r"[^\s,;]", "".join(row)))
    top, names, held, keeps_held = next(rows, []), [], [], False
    for index, cell in enumerate(top):
        name = base = (HEADER and tidy(cell)) or f"column{index + 1}"
        for suffix in itertools.count(2):
            if name not in names and (name == base or name not in map(tidy, top)):
                break
            name = f"{base}_{suffix}"
        names.append(name)
    yield names
    totals = r"(?i)(sub|grand )?total(s|e)?|totaal|sum(me)?|gesamt|Итого|[合总總][计計]"
    for row in itertools.chain([] if HEADER else [top], rows):
        is_lone = len(row) == 1 < len(top)
        if (is_lone and row[0].startswith("#")) or (HEADER and row == top):
            continue
        if "".join(row[len(top) :]).strip():
            sys.exit(f"This row has too many cells: {row}. Check DELIMITER.")
        label = re.split("[:(]", next(filter(str.strip, row)))[0].strip()
        held.append((row + [""] * len(top))[: len(top)])
        if not is_lone and not re.fullmatch(totals, label):
            keeps_held |= len(held) > 1
            yield from held
            held = []
    if keeps_held:
        yield from held


def tidy(text):
    return unicodedata.normalize("NFC", re.sub(r"[\0- \s\u200b\ufeff]+", " ", text).strip())


def is_missing(cell):
    words = r"n/?a|n\.a\.|na[nt]|null|none|nil|missing|[-+]?inf(inity)?"
    signs = r"[-–—.?]*|<na>|\\n|#n/a|#\S+[!?]"
    return cell.strip() in MISSING or re.fullmatch(f"(?i){words}|{signs}", cell.strip())


def reader(name, kind, decimal):
    if isinstance(kind, list):
        return level_reader(name, kind)
    if kind == "date":
        return value_reader(name, date, ["dmy", "mdy"], DATE_ORDER, "DATE_ORDER")
    units = set()
    return value_reader(name, lambda *given: number(*given, units), [".", ","], decimal, "DECIMAL")


def level_reader(name, levels):
    """Spellings that differ only in case, spacing or a full stop are one level."""

    def key(cell):
        if name == TARGET and re.fullmatch(r"-?\d+([.,]\d+)?", cell.strip()):
            return float(cell.replace(",", "."))
        return re.sub(r"(?<=[a-z])\.$", "", unicodedata.normalize("NFKC", tidy(cell)).lower())

    exact = {level: code for code, level in enumerate(levels)}
    alike = {key(level): code for level, code in exact.items()}

    def code(cell):
        if cell.strip() in exact:
            return exact[cell.strip()]
        if cell.strip() in ["", *MISSING]:
            return np.nan
        if key(cell) not in alike:
            if name != GROUP and is_missing(cell):
                return np.nan
            if name == TARGET:
                sys.exit(f"Column {name!r}: {cell!r} is new. Add it to CLASSES or MISSING.")
            alike[key(cell)] = len(levels)
            levels.append(cell.strip())
        return alike[key(cell)]

    return lambda cells: cells.map({cell: code(cell) for cell in cells.unique()}).astype(float)


def value_reader(name, parse, ways, usual, setting):
    """A column is read the usual way, unless only the other fits it."""
    ways.sort(key=lambda way: way != usual)

    def attempt(cells, way):
        if way == ".":
            with contextlib.suppress(ValueError):
                return cells.mask(cells == "").astype(float).replace([np.inf, -np.inf], np.nan)
        found = {}
        for cell in cells.unique():
            try:
                found[cell] = np.nan if is_missing(cell) else parse(tidy(cell), way)
            except (ValueError, OverflowError):
                ways.remove(way)
                return cell
        return cells.map(found).astype(float)

    def read_cells(cells):
        faults = []
        while ways:
            found = attempt(cells, ways[0])
            if isinstance(found, str):
                faults.append(found)
                continue
            other = found if usual or len(ways) == 1 else attempt(cells, ways[1])
            if not isinstance(other, str) and not other.equals(found):
                sys.exit(
                    f"Column {name!r} can be read in two ways. Set {setting} to one of {ways}."
                )
            return found.mask(found.isin(pd.to_numeric(MISSING, "coerce")))
        sys.exit(f"Column {name!r}: cannot read {faults[0]!r}. Correct it, or add it to MISSING.")

    return read_cells


def number(cell, decimal, units):
    text = re.sub("[$€£¥₹]", "", cell).replace("−", "-").strip()
    text, unit = re.fullmatch(r"(.*?) ?(%|[^\W\d]*)", text).groups()
    units.add(unit)
    text = re.sub(r"^\((.*)\)$|^(.*[.,].*)-$", r"-\1\2", text)
    group = "[,' ]" if decimal == "." else "[.' ]"
    if re.fullmatch(rf"[-+]?[1-9]\d?\d?({group}\d\d\d)+([{decimal}]\d*)?", text):
        text = re.sub(group, "", text)
    if re.search(group, text) or len(units) > 1:
        raise ValueError
    return float(text.replace(decimal, "."))


def date(cell, order):
    start = re.match(r"(\d\d?)[-/.](\d\d?)[-/.]", cell)
    if cell.isdigit() or (start and int(start[2 if order == "dmy" else 1]) > 12):
        raise ValueError
    words = parser.parserinfo(dayfirst=order == "dmy" and bool(start))
    words.convertyear = lambda year, _: year if year > 99 else 1969 + (year - 69) % 100
    epoch = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)
    moment = parser.parse(re.sub("UTC|GMT", "", cell), words, default=epoch)
    return (moment - epoch).total_seconds() / 86400
