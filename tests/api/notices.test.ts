import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");

// In words that both conda-forge's and Debian's licence files use.
const ofCore = [
  "Emscripten authors",
  "Rich Felker",
  "Apache License",
  "Mozilla Public License",
  "fast_float",
];
const ofScripts = ["lit-html/LICENSE", "d3-array/LICENSE", "internmap/LICENSE"];
const ofElement = [...ofScripts, "valibot/LICENSE.md", "d3-dsv/LICENSE"];
const inter = "@fontsource-variable/inter/LICENSE";

test.each([
  ["THIRD-PARTY-NOTICES.txt", ofElement, ["Gapminder Foundation"]],
  ["index.html", [...ofElement, inter, "idb-keyval/LICENCE"], ["Gapminder Foundation"]],
  [
    "tutorial.html",
    [...ofScripts, inter, "comlink/LICENSE", "temml/LICENSE", "@fontsource/stix-two-math/LICENSE"],
    [],
  ],
])("%s holds the licences of what it covers", (name, licences, credits) => {
  const text = read(`dist/${name}`).toLowerCase();
  const wanted = licences.map((path) => read(`node_modules/${path}`).trim());
  expect(
    [...wanted, ...ofCore, ...credits].filter((part) => !text.includes(part.toLowerCase())),
  ).toEqual([]);
});

test.each(["featureboost.js", "index.js"])("%s points to the notices", (name) => {
  expect(read(`dist/${name}`).split("\n")[0]).toContain("THIRD-PARTY-NOTICES.txt");
});
