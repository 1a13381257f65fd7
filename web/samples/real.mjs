// Reads the real samples from vega-datasets, at build time. Their credits are in catalogue.ts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { csvFormat } from "d3-dsv";
import { root } from "../../wasm/toolchain/shell.mjs";

/**
 * @param {string} name
 * @returns {Record<string, string | number | null>[]}
 */
function records(name) {
  const path = join(root, "node_modules", "vega-datasets", "data", name);
  return JSON.parse(readFileSync(path, "utf8"));
}

// Gapminder's regions, by the number in the `cluster` column.
const regions = [
  "South Asia",
  "Europe and Central Asia",
  "Sub-Saharan Africa",
  "America",
  "East Asia and Pacific",
  "Middle East and North Africa",
];

/** @returns {typeof REAL_SAMPLES} */
export function realSamples() {
  const countries = records("gapminder.json").map((row) => ({
    year: row.year,
    region: regions[Number(row.cluster)],
    population_millions: (Number(row.pop) / 1e6).toFixed(1),
    fertility: row.fertility,
    life_expectancy: row.life_expect,
  }));
  // One bird's sex is recorded as ".", which means unknown.
  const penguins = records("penguins.json").map((row) =>
    row.Sex === "." ? { ...row, Sex: null } : row,
  );
  return { countries: csvFormat(countries), penguins: csvFormat(penguins) };
}
