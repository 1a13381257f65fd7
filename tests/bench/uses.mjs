// What is done with a model once it is trained, and has no peer: saving, exports and `inspect`.

import { median } from "d3-array";
import { compare, inspect, loadModel, toPython, toSql, toXGBoost } from "../../dist/index.js";
import { withTable } from "./dataset.mjs";
import { generate } from "./generate.mjs";
import { timed } from "./race.mjs";
import { duration, size, tabulate } from "./report.mjs";
import { settings } from "./settings.mjs";

const questions = {
  shares: {},
  calibration: {},
  learning: {},
  segments: { column: "x1" },
  dependence: { feature: "x1" },
  movers: {},
  reasons: { row: 0 },
  round: { round: 50, feature: "x1" },
};

const uses = {
  "Save, load": ({ model }) => loadModel(JSON.stringify(model)),
  toSql: ({ model }) => toSql(model),
  toPython: ({ model }) => toPython(model),
  toXGBoost: ({ model }) => toXGBoost(model),
  predict: ({ model, table }) => model.predict(table),
  ...Object.fromEntries(
    Object.entries(questions).map(([name, details]) => [
      name,
      ({ table, options }) => inspect(table, options, name, details),
    ]),
  ),
};

const onlyForTrees = ["toXGBoost", "learning", "round"];

const subjects = [
  { label: "Default trees", kind: "gradient-trees", rows: 1_000 },
  { label: "Default trees", kind: "gradient-trees", rows: 50_000 },
  { label: "Logistic", kind: "logistic", rows: 100_000 },
];

/** The median seconds of each use. Each round is on a newly boosted model, as after a slider moves. */
async function timeUses({ kind, rows }) {
  const data = generate({ rows });
  const names = Object.keys(uses).filter(
    (name) => kind !== "logistic" || !onlyForTrees.includes(name),
  );
  const times = new Map(names.map((name) => [name, []]));
  await withTable(data, "training", async (table) => {
    for (let lap = 0; lap <= (settings.runs ?? 9); lap++) {
      const options = { ...data.roles, model: kind, boosts: { x1: 0.1 * (lap + 1) } };
      const { boosted: model } = await compare(table, options);
      for (const [name, list] of times) {
        const [seconds] = await timed(() => uses[name]({ model, table, options }));
        if (lap > 0) list.push(seconds);
      }
    }
  });
  return Object.fromEntries([...times].map(([name, list]) => [name, duration(median(list))]));
}

export const run = () =>
  tabulate(
    "Using a model",
    "Each call follows a `compare` with a new boost, which is not timed. `predict` scores every row, and the columns after it are questions for `inspect`. A step of playback in the page is one `round`.",
    subjects.map(({ label, ...subject }) => ({
      name: `${label}, ${size(subject.rows, 28)}`,
      ...subject,
    })),
    timeUses,
  );
