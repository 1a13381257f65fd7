// Gradient trees beside native LightGBM and XGBoost: one thread each, binning included.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fit, fromColumns } from "../../dist/index.js";
import { startPython } from "../support/python.mjs";
import { seeded } from "../support/random.mjs";

const features = 28;
const heldOutRows = 50_000;
const settings = { rounds: 100, depth: 6 };

/** Correlated columns, a third of them skewed, and a class that depends on all of them. */
export function generate(rows, seed) {
  const random = seeded(seed);
  const columns = Array.from({ length: features + 1 }, () => new Float64Array(rows));
  const strengths = Array.from({ length: features }, (_, j) => random.normal() / Math.sqrt(j + 2));
  for (let row = 0; row < rows; row++) {
    const shared = random.normal();
    const z = strengths.map(() => 0.4 * shared + 0.9 * random.normal());
    let score = z[0] * z[1] + Math.sin(2 * z[2]) + Math.abs(z[3]) - 1;
    z.forEach((value, j) => {
      score += strengths[j] * value;
      columns[j][row] = Math.fround(j % 3 === 0 ? Math.exp(value) : value);
    });
    columns[features][row] = Number(random.uniform() < 1 / (1 + Math.exp(-score)));
  }
  return columns;
}

export function tableOf(columns, from, to) {
  const name = (j) => (j === features ? "y" : `x${j}`);
  return fromColumns(
    Object.fromEntries(columns.map((all, j) => [name(j), all.subarray(from, to)])),
  );
}

/** A new table each time, so that no bins are reused. */
async function timeOurs(columns, rows) {
  const start = performance.now();
  const training = await tableOf(columns, 0, rows);
  const model = await fit(training, { target: "y", ...settings });
  const seconds = (performance.now() - start) / 1000;
  const heldOut = await tableOf(columns, rows);
  const y = columns[features].subarray(rows);
  const total = model.predict(heldOut).reduce((sum, p, i) => sum - Math.log(y[i] ? p : 1 - p), 0);
  training.dispose();
  heldOut.dispose();
  return { seconds, loss: total / heldOutRows };
}

function medianRun(runs) {
  return runs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(runs.length / 2)];
}

async function race(python, folder, rows, repeats) {
  const columns = generate(rows + heldOutRows, rows);
  const path = join(folder, "columns.bin");
  writeFileSync(path, Buffer.concat(columns.map((column) => Buffer.from(column.buffer))));
  await python.call("load", { path, columns: features + 1, training_rows: rows });
  const runners = [
    () => timeOurs(columns, rows),
    () => python.call("time_lightgbm", { ...settings, layout: "row" }),
    () => python.call("time_lightgbm", { ...settings, layout: "col" }),
    () => python.call("time_xgboost", settings),
  ];
  // Taking turns spreads any change in the machine's speed over all of them.
  const runs = runners.map(() => []);
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [index, runner] of runners.entries()) runs[index].push(await runner());
  }
  const [ours, byRow, byColumn, xgboost] = runs.map(medianRun);
  const lightgbm = byRow.seconds < byColumn.seconds ? byRow : byColumn;
  const fixed = (value, digits) => Number(value.toFixed(digits));
  return {
    rows,
    "FeatureBoost s": fixed(ours.seconds, 3),
    "LightGBM s": fixed(lightgbm.seconds, 3),
    "XGBoost s": fixed(xgboost.seconds, 3),
    "times faster": fixed(Math.min(lightgbm.seconds, xgboost.seconds) / ours.seconds, 2),
    "held-out loss": fixed(ours.loss, 4),
    "% above best peer": fixed(100 * (ours.loss / Math.min(lightgbm.loss, xgboost.loss) - 1), 2),
  };
}

export async function run() {
  console.log(`Gradient trees: ${features} features, 100 trees of depth 6, log loss. Medians.`);
  const python = startPython(new URL("peers.py", import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), "featureboost-"));
  try {
    const results = [];
    for (const rows of [1_000, 10_000, 100_000]) results.push(await race(python, folder, rows, 5));
    results.push(await race(python, folder, 1_000_000, 1));
    console.table(results);
  } finally {
    python.close();
    rmSync(folder, { recursive: true });
  }
}
