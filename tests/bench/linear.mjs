// Each linear model on small, large and wide data.

import { generate } from "./generate.mjs";
import { linearNotes, raceLinear } from "./linear-race.mjs";
import { size, tabulate } from "./report.mjs";

/** `large` and `wide` are rows, cut where the peer would take too long. */
const models = [
  { label: "Least squares", y: "amount", options: { model: "least-squares" } },
  { label: "Logistic", options: { model: "logistic" } },
  { label: "Logistic, five classes", y: "classes", large: 50_000, options: { model: "logistic" } },
  { label: "SVM, hinge", large: 20_000, wide: 2_000, options: { model: "svm", loss: "hinge" } },
  { label: "SVM, squared hinge", options: { model: "svm", loss: "squared-hinge" } },
  { label: "RankSVM", y: "grade", large: 20_000, wide: 2_000, options: { model: "rank-svm" } },
];

const cases = models.flatMap(({ label, large = 100_000, wide = 5_000, ...model }) =>
  [
    [1_000, 28],
    [large, 28],
    [wide, 300],
  ].map(([rows, width]) => ({ name: `${label}, ${size(rows, width)}`, rows, width, ...model })),
);

export const run = () =>
  tabulate("Linear models", linearNotes, cases, (each) => raceLinear(generate(each), each.options));
