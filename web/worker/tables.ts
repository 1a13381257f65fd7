// The tables that a worker has read: one for each element that uses it.

import type { CompareOptions, Comparison, Distribution, RunOptions, Table } from "featureboost";
import { sampleCsv } from "../samples/csv.js";
import type { Data } from "../state/document.js";
import { read } from "./read.js";

export interface Dataset {
  /** The id of the element's engine. */
  owner: number;
  data: Data;
  file?: File;
  /** Tells apart the files that one element has opened, which reach a worker as copies. */
  fileId?: number;
}

interface Held {
  key: string;
  table: Table;
  last?: { comparison: Comparison; options: CompareOptions };
}

export const held = new Map<number, Held>();

const distributions = new WeakMap<Table, Map<string, Distribution>>();

/** Finding one reads every row, and the Effect view wants it again at each move of a slider. */
export function distributionOf(table: Table, column: string): Distribution {
  const known = distributions.get(table) ?? new Map<string, Distribution>();
  const found = known.get(column) ?? table.distribution(column);
  distributions.set(table, known.set(column, found));
  return found;
}

export function release(owner: number): void {
  held.get(owner)?.table.dispose();
  held.delete(owner);
}

/** The last table stays until another has been read, so a failed upload costs nothing. */
export async function tableOf(dataset: Dataset, run: RunOptions): Promise<Table> {
  const { owner, data, file, fileId } = dataset;
  const key = JSON.stringify([fileId, data]);
  const before = held.get(owner);
  if (before?.key === key) return before.table;
  const source = data.source.kind === "sample" ? sampleCsv[data.source.name]() : (file ?? "");
  const table = await read(source, data.reading, run);

  // Meanwhile the element may have been removed, or another task may have read the same data.
  const after = held.get(owner);
  if (run.signal?.aborted || after?.key === key) table.dispose();
  run.signal?.throwIfAborted();
  if (after?.key === key) return after.table;
  release(owner);
  held.set(owner, { key, table });
  return table;
}
