// Our side of a race: tables made from a data set, and timed work on them.

import { fit, fromColumns } from "../../dist/index.js";
import { timed } from "./race.mjs";

/**
 * @typedef {object} Dataset
 * @property {Record<string, Float64Array | (number | string | null)[]>} columns
 * @property {number} trainingRows These come first, in order of group. The rest are held out.
 * @property {{ target: string, group?: string, features?: string[] }} roles
 */

/** Lends `use` a new table of the "training", "held-out" or "all" rows, with nothing cached. */
export async function withTable({ columns, trainingRows }, part, use) {
  const bounds = { training: [0, trainingRows], "held-out": [trainingRows], all: [0] }[part];
  const cut = (all) => (Array.isArray(all) ? all.slice(...bounds) : all.subarray(...bounds));
  const table = await fromColumns(
    Object.fromEntries(Object.entries(columns).map(([name, all]) => [name, cut(all)])),
  );
  try {
    return await use(table);
  } finally {
    table.dispose();
  }
}

/**
 * Times `work` on a new table of the training rows. `judgeResult` gives its result's accuracy.
 * @returns {import("./race.mjs").Entrant}
 */
export function ourWork(data, work, judgeResult, unitsOf) {
  return {
    library: "FeatureBoost",
    run: ({ judge }) =>
      withTable(data, "training", async (table) => {
        const [seconds, result] = await timed(() => work(table));
        const accuracy = judge ? await judgeResult?.(result, table) : undefined;
        return { seconds, accuracy, units: unitsOf?.(result) };
      }),
  };
}

export const fitting = (data, options) => (table) => fit(table, { ...data.roles, ...options });

export const predictHeldOut = (data, model, options) =>
  withTable(data, "held-out", (table) => model.predict(table, options));
