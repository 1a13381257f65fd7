// Measures again the table in the tutorial's last chapter.

import { readFileSync } from "node:fs";
import { mean, sum } from "d3-array";
import { afterAll, expect, test } from "vitest";
import { fit, fromColumns } from "../../dist/index.js";
import { manyPages } from "../../web/tutorial/lab/data.js";
import { startPython } from "../support/python.mjs";

const python = startPython(new URL("feature_weights.py", import.meta.url));
afterAll(python.close);

const pages = await manyPages();
const columns = ["freshness", "match", "minutes"].map((name) => pages.values(name));
const y = pages.values("rate");

async function withBoost(boost) {
  const [freshness, match, minutes] = columns;
  const table = await fromColumns({ freshness, match, minutes, y });
  const model = await fit(table, { target: "y", depth: 2, boosts: { freshness: boost } });
  const scoreAt = async (value) =>
    mean(model.predict(await fromColumns({ freshness: y.map(() => value), match, minutes })));
  const splits = model.importance.map((feature) => feature.splits);
  return { share: splits[0] / sum(splits), rise: (await scoreAt(0.9)) - (await scoreAt(0.1)) };
}

const chapter = readFileSync("web/tutorial/chapters/7-cost.html", "utf8");

test.each([
  ["XGBoost", (weight) => python.call("with_xgboost", { columns, y, weight })],
  ["LightGBM", (weight) => python.call("with_lightgbm", { columns, y, weight })],
  ["FeatureBoost", withBoost],
])("the tutorial's row for %s is what it measures", async (name, measure) => {
  const [row] = chapter.match(new RegExp(`<th scope="row">${name},.*?</tr>`, "s"));
  const [from, to, ...quoted] = row.match(/\d+(\.\d+)?/g);
  const [before, after] = [await measure(Number(from)), await measure(Number(to))];
  expect(quoted).toEqual([
    ...[before, after].map(({ share }) => (100 * share).toFixed(0)),
    ...[before, after].map(({ rise }) => rise.toFixed(1)),
  ]);
});
