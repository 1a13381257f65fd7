import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromColumns, readCsv } from "../../dist/index.js";
import { features, mixedColumns } from "../support/tables.mjs";
import { againstRivals } from "./rivals.mjs";

const published = (name) => readCsv(readFileSync(`node_modules/vega-datasets/data/${name}`));
const generated = () => fromColumns(mixedColumns({ rows: 4000, missing: 0.1 }));

test.each([
  ["Seattle's warmth", () => published("seattle-weather.csv"), { target: "temp_max" }],
  ["Seattle's weather", () => published("seattle-weather.csv"), { target: "weather" }],
  ["a city from its weather", () => published("weather.csv"), { target: "location" }],
  ["generated medians", generated, { target: "amount", loss: "absolute", features }],
  ["generated counts", generated, { target: "count", loss: "poisson", features }],
  ["generated pairs", generated, { target: "grade", group: "query", features }],
  ["generated ranks", generated, { target: "grade", group: "query", loss: "lambdarank", features }],
])("held-out accuracy on %s keeps up with XGBoost and LightGBM", async (_, load, options) => {
  const { shortfall, allowed } = await againstRivals(await load(), options);
  expect(shortfall).toBeLessThanOrEqual(allowed);
});
