// How numbers are written. The page is in English, so the format does not follow the locale.

import { max } from "d3-array";
import { format } from "d3-format";
import type { ColumnType } from "featureboost";

// Intl.NumberFormat would stall the page for 45 ms on first use, while it lists its locales.
function write(value: number, specifier: string): string {
  return format(specifier)(value).replace("e+", "e").replace("e-", "e−").replace("Infinity", "∞");
}

/** With a plus, unless it has been rounded to 0. */
function withSign(text: string): string {
  return /^[^−]*[1-9∞]/.test(text.replace(/e.*/, "")) ? `+${text}` : text;
}

function isExtreme(value: number): boolean {
  const size = Math.abs(value);
  return size !== 0 && (size < 1e-4 || size >= 1e12);
}

/** To `digits` significant digits, but never rounding a whole part away. */
export function formatNumber(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return "–";
  if (value === 0) return "0";
  if (isExtreme(value)) return write(value, `.${digits - 1}e`);
  return write(value, Math.abs(value) >= 10 ** digits ? ",.0f" : `,.${digits}r`);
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
  return (value) => (signed ? withSign : String)(write(value, `,.${decimals}f`));
}

/** Every digit that matters and no padding: for thresholds, cells and ticks. Years get no comma. */
export function formatExact(value: number, digits = 17): string {
  const needed = Math.min(digits, value.toExponential().replace(/e.*|\D/g, "").length || 1);
  if (isExtreme(value)) return write(value, `.${needed - 1}~e`);
  return write(value, `${Math.abs(value) >= 10_000 ? "," : ""}.${needed}~r`);
}

/** In thousands, millions, billions or trillions. */
function compact(value: number, digits: number): string {
  return write(value, `.${digits}~s`).replace("k", "K").replace("G", "B");
}

/** For an axis, where room is short. */
export function formatTick(value: number): string {
  const size = Math.abs(value);
  return (size >= 10_000 && size < 1e15 ? compact : formatExact)(value, 6);
}

/** Signed, to two digits, where there is room for no more. */
export function formatBrief(value: number): string {
  return withSign((Math.abs(value) >= 1 && !isExtreme(value) ? compact : formatExact)(value, 2));
}

/** With as many digits as tell the two apart, within reason. Rounding error beside the other is 0. */
export function formatPair(a: number, b: number): [string, string] {
  const digits = [3, 4, 5].find((count) => formatNumber(a, count) !== formatNumber(b, count));
  const beside = (value: number, other: number): string =>
    formatNumber(Math.abs(value) < 1e-12 * Math.abs(other) ? 0 : value, digits);
  return [beside(a, b), beside(b, a)];
}

export function formatPercent(share: number, decimals = 0): string {
  return write(share, `,.${decimals}%`);
}

export function formatCount(count: number, noun?: string): string {
  const number = write(count, ",.3~f");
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
  return values.map((value, index) =>
    typeof value === "number" && most > 0 ? write(value, `,.${most}f`) : `${cells[index]}`,
  );
}
