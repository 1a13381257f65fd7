import { expect } from "vitest";
import { FeatureBoostError, readCsv } from "../../dist/index.js";

/** Reads a file whose line breaks are written " / ", into plain data that a test can compare. */
export async function read(source, options?) {
  const csv = typeof source === "string" ? source.replaceAll(" / ", "\n") : source;
  const table = await readCsv(csv, options);
  const byName = (of) =>
    Object.fromEntries(table.columns.map((column) => [column.name, of(column)]));
  return {
    table,
    cells: byName(({ name }) => table.values(name)),
    types: byName(({ type }) => type),
    notes: table.notes.map(({ code }) => code),
  };
}

/** The error that the call must end in. */
export async function failure(call) {
  const error = await (async () => call())().then(
    () => undefined,
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(FeatureBoostError);
  return error;
}
