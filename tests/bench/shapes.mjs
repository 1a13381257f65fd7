// Gradient trees on other shapes of data and with other losses, each small and large.

import { generate } from "./generate.mjs";
import { size, tabulate } from "./report.mjs";
import { settings } from "./settings.mjs";
import { raceTrees, treeNotes } from "./tree-race.mjs";

/** `large` is cut where a row costs the peers more, to keep the suite short. */
const shapes = [
  { label: "Narrow", width: 5, large: 100_000 },
  { label: "Wide", width: 300, small: 1_000, large: 10_000 },
  { label: "Many-level categories", levels: 1_000 },
  { label: "A fifth missing", missing: 0.2 },
  { label: "95% zeros", zeros: 0.95, width: 100 },
  { label: "Five classes", y: "classes", large: 20_000 },
  { label: "Pairwise ranking", y: "grade", options: { loss: "pairwise" } },
  { label: "LambdaRank", y: "grade", options: { loss: "lambdarank" } },
  { label: "Squared loss", y: "amount" },
  { label: "Absolute loss", y: "amount", options: { loss: "absolute" } },
  { label: "Huber loss", y: "amount", options: { loss: "huber", huberDelta: 2 } },
  { label: "Quantile loss", y: "amount", options: { loss: "quantile", quantile: 0.9 } },
  { label: "Poisson loss", y: "count", options: { loss: "poisson" } },
  { label: "Additive", width: 8, large: 20_000, options: { model: "additive", rounds: 50 } },
];

const cases = shapes.flatMap(({ label, small = 2_000, large = 50_000, width = 28, ...shape }) =>
  [small, large].map((rows) => ({ name: `${label}, ${size(rows, width)}`, rows, width, ...shape })),
);

const caption =
  "Default settings: 100 rounds of depth 4, with log loss unless another is named. Seven of the " +
  "columns are categories in their case, of 200 levels or 1,000. Ranking has groups of 20 rows, " +
  "and LightGBM ranks by LambdaRank in both cases. XGBoost's Huber loss is the smooth one. The " +
  "additive model has 400 trees, as do the peers, under interaction constraints.";

export const run = () =>
  tabulate("Other shapes and losses", `${caption}\n\n${treeNotes}`, cases, (each) =>
    raceTrees(generate(each), { ...each.options, ...(settings.quick && { rounds: 10 }) }, [1.5, 3]),
  );
