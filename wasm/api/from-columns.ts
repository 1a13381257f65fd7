import { loadCore, type Outcome, unwrap } from "./core.js";
import { FeatureBoostError } from "./error.js";
import { type Table, type TableHandle, tableOf } from "./table.js";

type Cells = ArrayLike<number | string | null>;

interface Bindings {
  startTable(rows: number, columns: number): Outcome<TableHandle>;
  addNumbers(table: TableHandle, name: string, values: Float64Array): Outcome<void>;
  addLevels(table: TableHandle, name: string, levels: string[], codes: Float64Array): Outcome<void>;
}

function badColumn(code: string, column: string, problem: string): FeatureBoostError {
  const message = `Column ${JSON.stringify(column)} ${problem}`;
  return new FeatureBoostError({ code, message, column });
}

/** The length that all the columns share. */
function rowCount(entries: [string, Cells][]): number {
  const [first] = entries;
  if (!first) {
    const message = "fromColumns takes an object of arrays, such as { x: [1, 2], y: [3, 4] }.";
    throw new FeatureBoostError({ code: "bad-argument", message });
  }
  for (const [name, cells] of entries) {
    if (typeof cells !== "object" || !Number.isInteger(cells?.length) || cells.length < 0) {
      throw badColumn("bad-argument", name, "must be an array or a typed array.");
    }
    if (cells.length !== first[1].length) {
      const other = `${JSON.stringify(first[0])} has length ${first[1].length}`;
      throw badColumn("bad-argument", name, `has length ${cells.length}, but ${other}.`);
    }
  }
  if (first[1].length === 0) throw badColumn("no-rows", first[0], "has no values.");
  return first[1].length;
}

function isMissing(cell: unknown): boolean {
  return cell === null || cell === undefined || Number.isNaN(cell);
}

function wrongKind(name: string, cell: unknown, index: number): FeatureBoostError {
  const found = `has a value of type ${typeof cell} at index ${index}`;
  return badColumn("bad-value", name, `${found}. A column holds only numbers or only strings.`);
}

function numbersOf(name: string, cells: Cells): Float64Array {
  if (cells instanceof Float64Array) return cells;
  if (ArrayBuffer.isView(cells) && typeof cells[0] === "number") {
    return new Float64Array(cells as ArrayLike<number>);
  }
  const numbers = new Float64Array(cells.length).fill(Number.NaN);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (typeof cell === "number") numbers[i] = cell;
    else if (!isMissing(cell)) throw wrongKind(name, cell, i);
  }
  return numbers;
}

/** The distinct strings, and each cell's index among them or NaN. */
function levelsOf(name: string, cells: Cells): [string[], Float64Array] {
  const indices = new Map<string, number>();
  const codes = new Float64Array(cells.length).fill(Number.NaN);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (isMissing(cell)) continue;
    if (typeof cell !== "string") throw wrongKind(name, cell, i);
    const index = indices.get(cell) ?? indices.size;
    if (index === indices.size) indices.set(cell, index);
    codes[i] = index;
  }
  return [[...indices.keys()], codes];
}

/**
 * A table from arrays of equal length, which are copied. An array of strings becomes a category or
 * text. `null`, `NaN` and a blank string are missing.
 */
export async function fromColumns(columns: Record<string, Cells>): Promise<Table> {
  const core = await loadCore<Bindings>();
  const isRecord = typeof columns === "object" && columns !== null && !Array.isArray(columns);
  const entries = isRecord ? Object.entries(columns) : [];
  const table = unwrap(core.startTable(rowCount(entries), entries.length));
  try {
    for (const [name, cells] of entries) {
      const first: unknown = Array.prototype.find.call(cells, (cell) => !isMissing(cell));
      if (typeof first === "string") unwrap(core.addLevels(table, name, ...levelsOf(name, cells)));
      else unwrap(core.addNumbers(table, name, numbersOf(name, cells)));
    }
  } catch (error) {
    table.delete();
    throw error;
  }
  return tableOf(table);
}
