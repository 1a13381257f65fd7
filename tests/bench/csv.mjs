// Times readCsv beside uDSV's typed columns, on the same generated files in the same process.

import { inferSchema, initParser } from "udsv";
import { readCsv } from "../../dist/index.js";
import { seeded } from "../support/random.mjs";
import { race, timed } from "./race.mjs";
import { duration, ratio, tabulate } from "./report.mjs";
import { settings } from "./settings.mjs";

const megabytes = settings.quick ? 0.25 : 24;

function fileOf(header, row) {
  const lines = [header.join()];
  for (let size = 0; size < megabytes * 2 ** 20; size += lines.at(-1).length + 1) {
    lines.push(row(lines.length).join());
  }
  return new TextEncoder().encode(`${lines.join("\n")}\n`);
}

/** Measurements of six decimals, prices and counts. */
function numericFile() {
  const { uniform, below } = seeded(2024);
  const kinds = [
    () => (uniform() * 8 - 4).toFixed(6),
    () => (uniform() * 8 - 4).toFixed(6),
    () => (uniform() * 5000).toFixed(2),
    () => below(1000),
  ];
  const header = Array.from({ length: 28 }, (_, i) => `x${i}`);
  return fileOf(header, () => header.map((_, i) => kinds[i % kinds.length]()));
}

/** Ids, names and quoted comments that hardly ever repeat, beside four categories and a number. */
function textFile() {
  const { uniform, pick } = seeded(2024);
  const word = () =>
    Array.from({ length: 3 + uniform() * 6 }, () => pick("etaoinshrdlucmfw")).join("");
  const words = Array.from({ length: 5000 }, word);
  const phrase = (length) => Array.from({ length }, () => pick(words)).join(" ");
  const cities = Array.from({ length: 300 }, () => phrase(2));
  const header = ["id", "name", "city", "plan", "channel", "renewed", "comment", "amount"];
  return fileOf(header, (row) => [
    `C-${row}-${word()}`,
    phrase(2),
    pick(cities),
    pick(["Month-to-month", "One year", "Two years"]),
    pick(["web", "shop", "telephone", "partner"]),
    pick(["renewed", "lapsed"]),
    `"${phrase(3)}, ${phrase(2 + uniform() * 8)}"`,
    (uniform() * 500).toFixed(2),
  ]);
}

async function ourRows(source) {
  const table = await readCsv(source);
  table.dispose();
  return table.rowCount;
}

function theirRows(source) {
  const text = typeof source === "string" ? source : new TextDecoder().decode(source);
  return initParser(inferSchema(text)).typedCols(text)[0].length;
}

async function measure({ generate, form }) {
  const bytes = generate();
  const source = form === "bytes" ? bytes : new TextDecoder().decode(bytes);
  const reader = (library, read) => ({
    library,
    async run() {
      const [seconds, accuracy] = await timed(() => read(source));
      return { seconds, accuracy };
    },
  });
  const { ours, peers } = await race(reader("readCsv", ourRows), () => [reader("uDSV", theirRows)]);
  const row = { readCsv: duration(ours.seconds) };
  for (const { seconds, accuracy } of peers) {
    if (accuracy !== ours.accuracy) throw new Error("The readers disagree on the number of rows.");
    Object.assign(row, { uDSV: duration(seconds), Ratio: ratio(seconds / ours.seconds) });
  }
  return row;
}

const files = { "28 columns of numbers": numericFile, "Mostly ids, names and comments": textFile };

const cases = Object.entries(files).flatMap(([file, generate]) =>
  ["bytes", "a string"].map((form) => ({ name: `${file}, from ${form}`, generate, form })),
);

export const run = () =>
  tabulate("Reading CSV", `A ${megabytes} MB file is read into typed columns.`, cases, measure);
