import { type RunOptions, readCsv, type Table } from "featureboost";
import type { Reading } from "../state/document.js";

export function read(source: Blob | string, reading: Reading, run: RunOptions): Promise<Table> {
  return readCsv(source, { ...reading, types: Object.fromEntries(reading.types ?? []), ...run });
}
