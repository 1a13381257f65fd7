// Data and measures for the tests of exports.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { csvFormatRows } from "d3-dsv";
import { fit, fromColumns, loadModel } from "../../dist/index.js";
import { condaEnvironment } from "../../wasm/toolchain/conda.mjs";
import { features, largestGap, mean, mixedColumns } from "../support/tables.mjs";

export const boosts = { c: 0.7, city: { Oslo: 0.8 } };

/** A model as it comes back from being saved, with its table. */
export async function trained(options, columns = mixedColumns({ missing: 0.1, steps: 16 })) {
  const table = await fromColumns(columns);
  const model = await fit(table, { features, boosts, ...options });
  return { model: await loadModel(JSON.stringify(model)), table, columns };
}

/** Rows that training never saw, with a new level and gaps in every column. */
export function newRows() {
  const columns = mixedColumns({ seed: 2, missing: 0.1, steps: 32 });
  columns.city.fill("Quito", 0, 20);
  columns.a.fill(null, 10, 30);
  columns.c.fill(null, 25, 45);
  return columns;
}

export const hostile = [
  `x"); DROP TABLE data; --`,
  "it's",
  '"""\nraise SystemExit(1)',
  "back\\slash\\",
  "a[0]<b",
  "a_0__b",
  "$& {main}",
  "__proto__",
  "年齡 🙂",
  "\u202Eright\u0007",
];

/** Every hostile word as a number's name and as a level, each with an effect on `y`. */
export function hostileColumns() {
  const draws = hostile.map((_, seed) => mixedColumns({ seed, steps: 4 }).c);
  const level = draws[0].map((_, row) => hostile[row % hostile.length]);
  const y = level.map((_, row) => draws.reduce((sum, x) => sum + x[row], row % hostile.length));
  return Object.fromEntries([
    ...hostile.map((name, index) => [name, draws[index]]),
    ["level", level],
    ["y", y],
  ]);
}

export function csvOf(columns) {
  const values = Object.values(columns);
  const rows = values[0].map((_, row) => values.map((column) => column[row]));
  return csvFormatRows([Object.keys(columns), ...rows]);
}

export const scoresOf = (model, table, options) =>
  model.predict(table, { output: "score", ...options });

/** The largest gap, as a share of the largest expected value. */
export const relativeGap = (found, expected) =>
  largestGap(found, expected) / Math.max(...expected.map(Math.abs));

/** The slope of boosted - baseline on x: of the positive class against the others' mean. */
export function delivered(model, baseline, boosted, x) {
  const count = model.intercepts.length;
  const positive = count > 1 ? model.classes.indexOf(model.positive) : 0;
  const change = x.map((_, row) =>
    model.intercepts.reduce(
      (sum, _, k) =>
        sum +
        (boosted[row * count + k] - baseline[row * count + k]) / (k === positive ? 1 : 1 - count),
      0,
    ),
  );
  const centre = mean(x);
  return (
    mean(x.map((value, row) => (value - centre) * change[row])) /
    mean(x.map((value) => (value - centre) ** 2))
  );
}

/** Throws if Ruff finds a fault. */
export function lint(script) {
  const ruff = join(condaEnvironment("ruff"), "bin", "ruff");
  const options = [
    "--no-cache",
    "--quiet",
    "--config",
    "tests/ruff.toml",
    "--stdin-filename",
    "train.py",
  ];
  execFileSync(ruff, ["check", ...options], { input: script, stdio: ["pipe", 2, 2] });
}
