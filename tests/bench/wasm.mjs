// Gradient trees beside the other libraries that train in a browser. All run as WebAssembly in Node.

import { createRequire } from "node:module";
import { mean, transpose } from "d3-array";
import { fitting, ourWork, predictHeldOut } from "./dataset.mjs";
import { generate } from "./generate.mjs";
import { race, timed } from "./race.mjs";
import { againstBest, raceCells, size, tabulate } from "./report.mjs";

const require = createRequire(import.meta.url);
const rows = 10_000;

/** The features and labels as plain arrays, which is what both peers take. */
function plain({ columns }, from, to) {
  const cut = ([name, all]) => [name, Array.from(all.subarray(from, to))];
  const { y, ...features } = Object.fromEntries(Object.entries(columns).map(cut));
  return { features, y };
}

async function mlXgboost({ features, y }, { rounds, depth }) {
  const XGBoost = await require("ml-xgboost");
  const x = transpose(Object.values(features));
  const settings = { objective: "binary:logistic", max_depth: depth, eta: 0.1, subsample: 1 };
  return () => {
    const model = new XGBoost({ ...settings, iterations: rounds });
    model.train(x, y);
    return {
      kept: () => rounds,
      predict: (held) => model.predict(transpose(Object.values(held))),
      free: () => model.free(),
    };
  };
}

async function ydfTraining({ features, y }) {
  const ydf = await require("ydf-training")({ printErr() {} });
  const examples = { ...features, y: y.map(String) };
  return () => {
    const model = new ydf.GradientBoostedTreesLearner("y", "CLASSIFICATION").train(examples);
    return {
      kept: () => Number(/Number of trees: (\d+)/.exec(model.describe())[1]),
      // It predicts the rarer class.
      predict: (held) =>
        model.predict(held).map((p) => (model.getLabelClasses()[1] === "1" ? p : 1 - p)),
      free: () => model.unload(),
    };
  };
}

const cases = [
  { library: "ml-xgboost", prepare: mlXgboost, options: { rounds: 100, depth: 6 } },
  // It takes no settings, so ours follow its defaults. Its depth of 6 counts the root.
  {
    library: "ydf-training",
    prepare: ydfTraining,
    options: { rounds: 300, depth: 5, l2: 0, earlyStopping: 30 },
  },
].map((each) => ({ name: `${each.library}, ${size(rows, 28)}`, ...each }));

async function measure({ prepare, options }) {
  const data = generate({ rows });
  const held = plain(data, data.trainingRows);
  const logLoss = (predicted) => mean(predicted, (p, row) => -Math.log(held.y[row] ? p : 1 - p));
  const grown = (kept) => Math.min(options.rounds, kept + (options.earlyStopping ?? 0));
  const ours = ourWork(
    data,
    fitting(data, options),
    async (model) => logLoss(await predictHeldOut(data, model)),
    (model) => grown(model.trees.length),
  );
  const result = await race(ours, async () => {
    const train = await prepare(plain(data, 0, data.trainingRows), options);
    const run = async ({ judge }) => {
      const [seconds, model] = await timed(train);
      const accuracy = judge ? logLoss(model.predict(held.features)) : undefined;
      const units = grown(model.kept());
      model.free();
      return { seconds, units, accuracy };
    };
    return [{ library: "Peer", run }];
  });
  return raceCells(result, [15, 30], { Accuracy: againstBest(result, "Log loss") });
}

const caption =
  "Times are for each tree grown, preparation included. `ml-xgboost` grows 100 trees of depth 6. " +
  "`ydf-training` takes no settings, so we follow its own: up to 300 trees of depth 5, with no " +
  "penalty, stopping after 30 that do no better on a tenth of the rows. Both peers search for " +
  "exact splits, on one thread. Accuracy is on held-out rows.";

export const run = () => tabulate("Other libraries for the browser", caption, cases, measure);
