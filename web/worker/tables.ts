// The table that a worker has read.

import type { CompareOptions, Comparison, RunOptions, Table } from "featureboost";
import { sampleCsv } from "../samples/csv.js";
import type { Data } from "../state/document.js";
import { read } from "./read.js";

export interface Dataset {
  data: Data;
  file?: Blob;
}

export let current:
  | { key: string; table: Table; last?: { comparison: Comparison; options: CompareOptions } }
  | undefined;

/** The last table stays until another has been read, so a failed upload costs nothing. */
export async function tableOf({ data, file }: Dataset, run: RunOptions): Promise<Table> {
  const key = JSON.stringify(data);
  if (current?.key === key) return current.table;
  const source = data.source.kind === "sample" ? sampleCsv[data.source.name]() : (file ?? "");
  const table = await read(source, data.reading, run);
  current?.table.dispose();
  current = { key, table };
  return table;
}
