// `sweep` and `solveBoost`, which no peer has, beside the `compare` that they repeat.

import { range } from "d3-array";
import { compare, solveBoost, sweep } from "../../dist/index.js";
import { ourWork } from "./dataset.mjs";
import { generate } from "./generate.mjs";
import { race } from "./race.mjs";
import { raceCells, size, tabulate } from "./report.mjs";

const lever = { feature: "x1" };

const calls = {
  compare: (table, options) => compare(table, { ...options, boosts: { [lever.feature]: 0.5 } }),
  "sweep of 11 boosts": (table, options) =>
    sweep(table, options, { ...lever, values: range(11).map((step) => step / 10) }),
  "solveBoost for a 30% share": (table, options) =>
    solveBoost(table, options, { ...lever, share: 0.3 }),
  "solveBoost for a 2% cost": (table, options) =>
    solveBoost(table, options, { ...lever, cost: 0.02 }),
};

const cases = [
  { label: "Default trees", model: "gradient-trees", rows: 10_000 },
  { label: "Logistic", model: "logistic", rows: 100_000 },
].flatMap(({ label, model, rows }) =>
  Object.entries(calls).map(([task, call]) => ({
    name: `${label}, ${size(rows, 28)}: ${task}`,
    model,
    rows,
    call,
  })),
);

async function measure({ model, rows, call }) {
  const data = generate({ rows });
  return raceCells(await race(ourWork(data, (table) => call(table, { ...data.roles, model }))));
}

const caption = "Each call has a new table, so it also prepares the data and fits the baseline.";

export const run = () => tabulate("Searching for a boost", caption, cases, measure);
