// Predictions and SHAP values beside native XGBoost's, which loads our own model.

import { toXGBoost } from "../../dist/index.js";
import { fitting, ourWork, withTable } from "./dataset.mjs";
import { generate } from "./generate.mjs";
import { loadNative } from "./native.mjs";
import { race } from "./race.mjs";
import { raceCells, size, tabulate, tiny } from "./report.mjs";

const kinds = {
  Predict: {
    target: [1, 2],
    sizes: [1_000, 100_000],
    work: (model, table) => [model.predict(table)],
  },
  SHAP: {
    target: [2, 4],
    sizes: [100, 2_000],
    work(model, table) {
      const { contributions } = model.explain(table);
      return model.features.map(({ name }) => contributions[name]);
    },
  },
};

const cases = Object.entries(kinds).flatMap(([kind, { sizes, ...rest }]) =>
  [4, 6].flatMap((depth) =>
    sizes.map((rows) => ({
      name: `${kind}, depth ${depth}, ${size(rows, 28)}`,
      shap: kind === "SHAP",
      depth,
      rows,
      ...rest,
    })),
  ),
);

async function measure({ shap, depth, rows, target, work }) {
  // Enough rows to fill the trees, however few are then scored.
  const source = generate({ rows: 20_000 });
  const model = await withTable(source, "training", fitting(source, { depth }));
  const data = generate({ rows });
  const native = await loadNative(data, {});
  await native?.call("load_model", { text: toXGBoost(model) });
  const judge = (columns) => native?.judge("largest_gap", columns, { shap });
  const result = await race(
    ourWork(data, (table) => work(model, table), judge),
    () => [native.entrant("XGBoost", "time_scoring", { shap })],
  );
  return raceCells(result, target, { "Largest gap": native && tiny(result.ours.accuracy) });
}

const caption =
  "Both score the same 100 trees, which XGBoost loads from `toXGBoost`. It predicts in place from " +
  "a float32 matrix. Times in brackets are on two threads. The gap is between the two libraries' " +
  "probabilities, or their SHAP values.";

export const run = () => tabulate("Predicting and explaining", caption, cases, measure);
