// Times readCsv beside uDSV's typed columns, on the same generated files in the same process.

import { inferSchema, initParser } from "udsv";
import { readCsv } from "../../dist/index.js";

const fileSize = 24 * 2 ** 20;
const repeats = 7;

/** Park and Miller's generator, so that every run reads the same files. */
function seededRandom() {
  let state = 2024;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function fileOf(header, row) {
  const lines = [header.join()];
  for (let size = 0; size < fileSize; size += lines.at(-1).length + 1) {
    lines.push(row(lines.length).join());
  }
  return new TextEncoder().encode(`${lines.join("\n")}\n`);
}

/** Measurements of six decimals, prices and counts. */
function numericFile() {
  const random = seededRandom();
  const kinds = [
    () => (random() * 8 - 4).toFixed(6),
    () => (random() * 8 - 4).toFixed(6),
    () => (random() * 5000).toFixed(2),
    () => Math.floor(random() * 1000),
  ];
  const header = Array.from({ length: 28 }, (_, i) => `x${i}`);
  return fileOf(header, () => header.map((_, i) => kinds[i % kinds.length]()));
}

/** Ids, names and quoted comments that hardly ever repeat, beside four categories and a number. */
function textFile() {
  const random = seededRandom();
  const pick = (items) => items[Math.floor(random() * items.length)];
  const word = () =>
    Array.from({ length: 3 + random() * 6 }, () => pick("etaoinshrdlucmfw")).join("");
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
    `"${phrase(3)}, ${phrase(2 + random() * 8)}"`,
    (random() * 500).toFixed(2),
  ]);
}

/** Each takes bytes or text, and returns its number of rows. */
const readers = {
  async readCsv(source) {
    const table = await readCsv(source);
    table.dispose();
    return table.rowCount;
  },
  uDSV(source) {
    const text = typeof source === "string" ? source : new TextDecoder().decode(source);
    return initParser(inferSchema(text)).typedCols(text)[0].length;
  },
};

/** Median milliseconds. The readers take turns, so that a busy moment slows both. */
async function race(source) {
  const times = { readCsv: [], uDSV: [] };
  const rowCounts = new Set();
  for (let i = 0; i < repeats; i++) {
    for (const [name, read] of Object.entries(readers)) {
      const start = performance.now();
      rowCounts.add(await read(source));
      times[name].push(performance.now() - start);
    }
  }
  if (rowCounts.size !== 1) throw new Error(`The readers disagree on the rows: ${[...rowCounts]}`);
  return Object.values(times).map((list) => list.sort((a, b) => a - b)[repeats >> 1]);
}

export async function run() {
  const results = {};
  for (const [name, generate] of Object.entries({ numeric: numericFile, text: textFile })) {
    const bytes = generate();
    for (const [form, source] of Object.entries({ bytes, string: Buffer.from(bytes).toString() })) {
      const [ours, theirs] = await race(source);
      results[`${name}, from ${form}`] = {
        "readCsv ms": Math.round(ours),
        "uDSV ms": Math.round(theirs),
        "times as fast": Number((theirs / ours).toFixed(2)),
      };
    }
  }
  console.log(`Reading 24 MB of CSV into typed columns, median of ${repeats} runs`);
  console.table(results);
}
