// Writes a file's own cells back out, with a model's predictions in further columns.

import { range } from "d3-array";
import { dsvFormat } from "d3-dsv";
import type { Model, RunOptions, Table } from "featureboost";

export type Cell = number | string | null | undefined;

export interface Scored {
  csv: Blob;
  rowCount: number;
  /** How many of the last columns are the model's. */
  added: number;
  /** The header and the first rows. */
  preview: Cell[][];
}

interface Output {
  name: string;
  at(row: number): Cell;
}

const previewRows = 6;
const rowsPerChunk = 10_000;

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
export function spreadsheetSafe(cell: string): string {
  const signedNumber = /^\s*[+-]\p{Sc}?[\d.,\s]*(e[+-]?\d+)?[%\p{Sc}]?\s*$/iu;
  return /^\s*[=+\-@]/.test(cell) && !signedNumber.test(cell) ? `'${cell}` : cell;
}

function outputs(model: Model, table: Table): Output[] {
  const scores = model.predict(table, { output: "score" });
  const responses = model.predict(table);
  const { classes = [], intercepts } = model;
  if (intercepts.length > 1) {
    const of = (row: number): Float64Array =>
      responses.subarray(row * classes.length, (row + 1) * classes.length);
    return [
      { name: "prediction", at: (row) => classes[of(row).indexOf(Math.max(...of(row)))] },
      ...classes.map(
        (name, k): Output => ({ name: `probability_${name}`, at: (row) => of(row)[k] }),
      ),
    ];
  }
  const score: Output = { name: "score", at: (row) => scores[row] };
  if (responses.every((response, row) => response === scores[row])) return [score];
  const name = model.positive === undefined ? "prediction" : `probability_${model.positive}`;
  return [score, { name, at: (row) => responses[row] }];
}

/** `text.cells` is the same file as `table`, read as text, and `text.rows` are its matching rows. */
export async function scoredCsv(
  model: Model,
  table: Table,
  text: { cells: Table; rows: number[] },
  run: RunOptions,
): Promise<Scored> {
  const { delimiter = ",", decimal = "." } = table.dialect ?? {};
  const own = text.cells.columns.map(({ name }) => name);
  const added = outputs(model, table);
  const header = [...own];
  for (const { name } of added) {
    let free = name;
    for (let copy = 2; header.includes(free); copy++) free = `${name}_${copy}`;
    header.push(free);
  }

  const write = (cell: Cell): string =>
    typeof cell === "number" ? String(cell).replace(".", decimal) : spreadsheetSafe(cell ?? "");
  const rowsFrom = (first: number, count: number): Cell[][] => {
    const rows = range(first, Math.min(first + count, table.rowCount));
    const columns = own.map((name) =>
      text.cells.values(name, text.rows.slice(first, first + count)),
    );
    return rows.map((row, i) => [
      ...columns.map((column) => column[i]),
      ...added.map(({ at }) => at(row)),
    ]);
  };
  const format = dsvFormat(delimiter);
  const lines = (rows: Cell[][]): Blob =>
    new Blob([format.formatRows(rows.map((row) => row.map(write))), "\n"]);

  // Without the byte-order mark, Excel does not read a CSV as UTF-8.
  const parts: BlobPart[] = ["\uFEFF", lines([header])];
  for (let first = 0; first < table.rowCount; first += rowsPerChunk) {
    parts.push(lines(rowsFrom(first, rowsPerChunk)));
    run.onProgress?.(first / table.rowCount);
    await new Promise((resume) => setTimeout(resume));
    run.signal?.throwIfAborted();
  }
  return {
    csv: new Blob(parts, { type: "text/csv" }),
    rowCount: table.rowCount,
    added: added.length,
    preview: [header, ...rowsFrom(0, previewRows)],
  };
}
