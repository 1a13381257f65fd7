// Hands data sets to the native libraries, which run in one Python process.

import { appendFileSync, writeFileSync } from "node:fs";
import { describe } from "../../dist/index.js";
import { codes, levelsOf } from "../oracle/rivals.mjs";
import { startPython } from "../support/python.mjs";
import { withTable } from "./dataset.mjs";
import { scratchPath } from "./scratch.mjs";
import { settings } from "./settings.mjs";

let python;

export const stopNative = () => python?.close();

/** JSON would be too slow for a million rows, so numbers cross in a file. */
function write(lists) {
  const path = scratchPath("numbers.bin");
  writeFileSync(path, "");
  for (const list of lists) appendFileSync(path, list);
  return path;
}

function* columnsOf(table, { options, classes, positive }) {
  const numbers = (...column) =>
    new Float64Array(codes(table, ...column).map((value) => value ?? Number.NaN));
  // Of two classes, the libraries predict the second.
  const negative = classes?.find((name) => name !== positive);
  yield numbers(options.target, classes?.length === 2 ? [negative, positive] : classes);
  yield options.group ? numbers(options.group) : new Float64Array(table.rowCount);
  for (const name of options.features) yield numbers(name);
}

/**
 * Loads a data set, and the options as FeatureBoost resolves them, in place of the last.
 * Under --alone, it starts nothing and gives nothing.
 */
export async function loadNative(data, options) {
  if (settings.alone) return undefined;
  python ??= startPython(new URL("native/main.py", import.meta.url));
  const { call } = python;
  const facts = await withTable(data, "all", async (table) => {
    const setup = await describe(table, { ...data.roles, ...options });
    return call("load", {
      path: write(columnsOf(table, setup)),
      is_category: setup.options.features.map((name) => levelsOf(table, name) !== undefined),
      classes: setup.classes?.length ?? 0,
      training_rows: data.trainingRows,
      options: setup.options,
    });
  });
  return {
    ...facts,
    call,
    /** Calls a function that judges our numbers, which it reads from `path`. */
    judge: (name, lists, args) => call(name, { path: write(lists), ...args }),
    /** @returns {import("./race.mjs").Entrant} */
    entrant: (library, name, args) => ({
      library,
      threaded: true,
      run: (how) => call(name, { ...how, ...args }),
    }),
  };
}
