// How numbers are written. The page is in English, so the format does not follow the locale.

import { max } from "d3-array";
import type { ColumnType } from "featureboost";

const formats = new Map<string, Intl.NumberFormat>();

function write(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat("en-US", options);
  formats.set(key, format);
  // Adding 0 turns -0 into 0.
  return format
    .format(value + 0)
    .replaceAll("-", "−")
    .replace("E", "e");
}

function isExtreme(value: number): boolean {
  const size = Math.abs(value);
  return size !== 0 && (size < 1e-4 || size >= 1e12);
}

/** To `digits` significant digits, but never rounding a whole part away. */
export function formatNumber(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return "–";
  if (value === 0) return "0";
  const significant = { minimumSignificantDigits: digits, maximumSignificantDigits: digits };
  if (isExtreme(value)) return write(value, { ...significant, notation: "scientific" });
  return write(value, Math.abs(value) >= 10 ** digits ? { maximumFractionDigits: 0 } : significant);
}

export function formatSigned(value: number, digits = 3): string {
  return (value > 0 ? "+" : "") + formatNumber(value, digits);
}

/** To the decimal place of `largest`'s last significant digit, so that a column lines up. */
export function alignedFormat(
  largest: number,
  digits = 3,
  signed = false,
): (value: number) => string {
  if (largest === 0 || isExtreme(largest)) {
    return (value) => (signed ? formatSigned : formatNumber)(value, digits);
  }
  const decimals = Math.max(0, digits - 1 - Math.floor(Math.log10(largest)));
  return (value) =>
    write(value, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      signDisplay: signed ? "exceptZero" : "negative",
    });
}

/** Every digit that matters and no padding: for thresholds, cells and ticks. Years get no comma. */
export function formatExact(value: number, digits = 17): string {
  return write(value, {
    maximumSignificantDigits: digits,
    useGrouping: Math.abs(value) >= 10_000,
    notation: isExtreme(value) ? "scientific" : "standard",
  });
}

/** For an axis, where room is short. */
export function formatTick(value: number): string {
  // Compact notation ends at trillions.
  if (Math.abs(value) < 10_000 || Math.abs(value) >= 1e15) return formatExact(value, 6);
  return write(value, { notation: "compact", maximumSignificantDigits: 6 });
}

/** Signed, to two digits, where there is room for no more. */
export function formatBrief(value: number): string {
  const notation = isExtreme(value) ? "scientific" : "compact";
  return write(value, { notation, maximumSignificantDigits: 2, signDisplay: "exceptZero" });
}

/** With as many digits as tell the two apart, within reason. Rounding error beside the other is 0. */
export function formatPair(a: number, b: number): [string, string] {
  const digits = [3, 4, 5].find((count) => formatNumber(a, count) !== formatNumber(b, count));
  const beside = (value: number, other: number): string =>
    formatNumber(Math.abs(value) < 1e-12 * Math.abs(other) ? 0 : value, digits);
  return [beside(a, b), beside(b, a)];
}

export function formatPercent(share: number, decimals = 0): string {
  const fixed = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return write(share, { ...fixed, style: "percent" });
}

export function formatCount(count: number, noun?: string): string {
  const number = write(count, {});
  return noun ? `${number} ${noun}${count === 1 ? "" : "s"}` : number;
}

/** Takes days since 1970-01-01. */
export function formatDate(days: number): string {
  const iso = new Date(Math.round(days * 86_400) * 1000).toISOString();
  return iso.replace(/(T00:00)?(:00)?\.000Z$/, "").replace("T", " ");
}

/** One of a table's values. */
export function formatCell(value: number | string | null, type?: ColumnType): string {
  if (typeof value !== "number") return value ?? "missing";
  return type === "date" ? formatDate(value) : formatExact(value, Number.isInteger(value) ? 17 : 6);
}

/** Values that stand in one column, with equally many decimals so that they line up. */
export function formatColumn(values: (number | string | null)[], type?: ColumnType): string[] {
  const cells = values.map((value) => formatCell(value, type));
  const numbers = values.filter((value) => typeof value === "number");
  if (type === "date" || numbers.some(isExtreme)) return cells;
  const decimals = (cell: string): number => cell.split(".")[1]?.length ?? 0;
  const most = max(numbers, (value) => decimals(formatCell(value))) ?? 0;
  const fixed = { minimumFractionDigits: most, maximumFractionDigits: most };
  return values.map((value, index) =>
    typeof value === "number" && most > 0 ? write(value, fixed) : `${cells[index]}`,
  );
}
