import { fromColumns } from "./from-columns.js";
import type { CsvOptions, Table } from "./table.js";

/** Reads a CSV file that has a header. */
export async function readCsv(
  source: Uint8Array | ArrayBuffer | Blob | string,
  options: CsvOptions = {},
): Promise<Table> {
  const bytes = await new Blob([source as BlobPart]).arrayBuffer();
  const text = new TextDecoder(options.encoding, { fatal: true }).decode(bytes);
  const delimiter = options.delimiter ?? /[,;\t|]/.exec(text)?.[0] ?? ",";
  const cell = new RegExp(`(?:^|[${delimiter}])(?:"((?:[^"]|"")*)"|([^${delimiter}]*))`, "g");
  const [names = [], ...rows] = text
    .split(/[\r\n]+/)
    .filter(Boolean)
    .map((line) => Array.from(line.matchAll(cell), (found) => (found[1] ?? found[2] ?? "").trim()));
  const columns = names.map((name, i) => {
    const cells = rows.map((row) => (/^(|NA|\?)$/.test(row[i] ?? "") ? null : (row[i] ?? null)));
    const isNumeric = cells.every((value) => Number.isFinite(Number(value)));
    const asNumbers = (options.types?.[name] ?? (isNumeric && "number")) === "number";
    return [name, asNumbers ? cells.map((value) => (value ? Number(value) : null)) : cells];
  });
  const dialect = { encoding: "utf-8", decimal: ".", header: true, skipLines: 0, missing: [] };
  const table = await fromColumns(Object.fromEntries(columns));
  return Object.assign(table, { dialect: { ...dialect, delimiter } });
}
