import type { Setup } from "featureboost";
import type { TableSummary } from "../worker/tasks.js";
import type { Reading, State } from "./document.js";
import { columnOptions } from "./edits.js";

function resolveReading(given: Reading, { dialect, columns, notes }: TableSummary): Reading {
  // A spelling that was missing in one column can be a level in another, as NA is among countries.
  const { missing, decimal, dateOrder, ...layout } = dialect ?? {};
  // A column that goes against the file's convention would be overruled by an explicit one.
  const mixed = notes.some(({ code }) => code === "own-convention");
  // Asking for text also keeps padding and "NA", so a column that was only found to be text is left.
  const types = new Map(given.types);
  for (const { name, type } of columns) if (type !== "text") types.set(name, type);
  return { ...given, ...layout, ...(!mixed && { decimal, dateOrder }), types: [...types] };
}

/** The same work with every default and guess written out, so that a later release repeats it. */
export function resolveState(state: State, table: TableSummary, setup: Setup): State {
  const { target, features, boosts, monotone, ...resolved } = setup.options;
  const options = { ...state.settings.options, ...resolved };
  const used = new Set([target, ...features, ...columnOptions.map((name) => options[name])]);
  const ignored = table.columns.map(({ name }) => name).filter((name) => !used.has(name));
  return {
    ...state,
    data: { ...state.data, reading: resolveReading(state.data.reading, table) },
    settings: { ...state.settings, options, ignored },
  };
}
