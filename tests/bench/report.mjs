// Prints results as Markdown tables, laid out as the formatter would.

import { max, min } from "d3-array";
import { settings } from "./settings.mjs";

export const count = (value) => value.toLocaleString("en-US");
export const size = (rows, columns) => `${count(rows)} × ${columns}`;

const rounded = (value, digits) =>
  value.toLocaleString("en-US", { maximumSignificantDigits: digits });

export const ratio = (value) => `${rounded(value, 3)}×`;
export const tiny = (value) => value.toExponential(0).replace("e+0", "").replace(/^-/, "−");

export function duration(seconds) {
  return seconds < 1 ? `${rounded(1000 * seconds, 3)} ms` : `${rounded(seconds, 3)} s`;
}

/** Our figure, and how it differs from the best peer's. */
export function againstBest({ ours, peers }, label, higherIsBetter = false) {
  if (peers.length === 0) return undefined;
  const best = (higherIsBetter ? max : min)(peers, ({ accuracy }) => accuracy);
  const percent = 100 * Math.abs(ours.accuracy / best - 1);
  const side = ours.accuracy > best === higherIsBetter ? "better" : "worse";
  const gap = percent < 0.05 ? "equal" : `${percent.toFixed(1)}% ${side}`;
  return `${label} ${rounded(ours.accuracy, 4)}, ${gap}`;
}

function peerCell({ seconds, twoThreads }) {
  return duration(seconds) + (twoThreads ? ` (${duration(twoThreads)})` : "");
}

function verdict(achieved, [must, goal]) {
  const reached = achieved >= goal ? "goal met" : achieved >= must ? "met" : "**missed**";
  return `${must}× / ${goal}×: ${reached}`;
}

/** The cells of a race. `target` is the ratio that must be reached, and then the goal. */
export function raceCells({ ours, peers, runs }, target, further = {}) {
  const cells = { FeatureBoost: duration(ours.seconds) };
  if (peers.length === 0) return { ...cells, Runs: runs };
  const achieved = min(peers, ({ seconds }) => seconds) / ours.seconds;
  return {
    ...cells,
    ...Object.fromEntries(peers.map((peer) => [peer.library, peerCell(peer)])),
    Ratio: ratio(achieved),
    "Must / goal": target && verdict(achieved, target),
    ...further,
    Runs: runs,
  };
}

export function printTable(title, caption, rows) {
  const headers = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value) => String(value ?? "").replaceAll("|", "\\|");
  const lines = [headers, ...rows.map((row) => headers.map((header) => cell(row[header])))];
  const widths = headers.map((_, column) => max(lines, (line) => Math.max(3, line[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n## ${title}\n\n${caption}\n`);
  for (const line of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${line.map((text, column) => text.padEnd(widths[column])).join(" | ")} |`);
  }
}

/** Measures the cases that --only allows, and prints a row for each. Returns how many they were. */
export async function tabulate(title, caption, cases, measure) {
  const rows = [];
  for (const each of cases.filter(({ name }) => settings.only.test(name))) {
    console.error(`${title}: ${each.name}`);
    rows.push({ Case: each.name, ...(await measure(each)) });
  }
  if (rows.length > 0) printTable(title, caption, rows);
  return rows.length;
}
