// Scores a file. It is read for its values and again as text, so that its cells can be repeated.

import { range } from "d3-array";
import {
  type ColumnType,
  FeatureBoostError,
  type Model,
  type RunOptions,
  type Table,
} from "featureboost";
import type { Reading } from "../state/document.js";
import { read } from "./read.js";
import { type Scored, scoredCsv } from "./scored-csv.js";

export type ScoredFile = Scored & Pick<Table, "dialect" | "notes">;

type Types = [column: string, type: ColumnType][];

/**
 * Columns that were categories in training, but whose few values here look like something else.
 * Only text keeps a level such as "NA" from being read as missing.
 */
function mistakenCategories(model: Model, table: Table): Types {
  const trained = new Map(model.features.map(({ name, levels }) => [name.toLowerCase(), levels]));
  return table.columns.flatMap(({ name, levels, missing }): Types => {
    const known = trained.get(name.toLowerCase());
    const lost = (level: string): boolean => !!known?.includes(level) && !levels?.includes(level);
    if (missing > 0 && table.dialect?.missing.some(lost)) return [[name, "text"]];
    return known && !levels ? [[name, "category"]] : [];
  });
}

/**
 * The row of `cells` for each row of `table`. Read as text, a file keeps its row of units at the
 * top, its totals at the end and, if it has one column, its blank lines.
 */
function matchingRows(table: Table, cells: Table): number[] {
  const hasUnits = table.notes.some(({ code }) => code === "units-row");
  let rows = range(hasUnits ? 1 : 0, cells.rowCount);
  const [only, second] = cells.columns;
  if (only && !second && rows.length > table.rowCount) {
    const values = cells.values(only.name);
    rows = rows.filter((row) => String(values[row] ?? "").trim() !== "");
  }
  if (rows.length < table.rowCount) {
    const message = "The file mixes blank lines with empty cells. Remove the blank lines.";
    throw new FeatureBoostError({ code: "blank-lines", message });
  }
  return rows.slice(0, table.rowCount);
}

export async function scoreFile(
  model: Model,
  file: Blob,
  reading: Reading,
  run: RunOptions,
): Promise<ScoredFile> {
  const third = (index: number): RunOptions => ({
    signal: run.signal,
    onProgress: (fraction) => run.onProgress?.((index + fraction) / 3),
  });
  const opened: Table[] = [];
  const readAs = async (types: Types, how: Reading, part: number): Promise<Table> => {
    const table = await read(file, { ...how, types }, third(part));
    opened.push(table);
    return table;
  };
  try {
    let table = await readAs([], reading, 0);
    const mistaken = mistakenCategories(model, table);
    if (mistaken.length > 0) table = await readAs(mistaken, reading, 0);
    const asText: Types = table.columns.map(({ name }) => [name, "text"]);
    const cells = await readAs(asText, { ...table.dialect, missing: [] }, 1);
    const scored = await scoredCsv(
      model,
      table,
      { cells, rows: matchingRows(table, cells) },
      third(2),
    );
    return { ...scored, dialect: table.dialect, notes: table.notes };
  } finally {
    for (const table of opened) table.dispose();
  }
}
