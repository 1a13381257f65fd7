// Gradient trees at four sizes.

import { generate } from "./generate.mjs";
import { size, tabulate } from "./report.mjs";
import { settings } from "./settings.mjs";
import { raceTrees, treeNotes } from "./tree-race.mjs";

const options = { rounds: settings.quick ? 10 : 100, depth: 6 };

const cases = [1_000, 10_000, 100_000, 1_000_000].map((rows) => ({
  name: size(rows, 28),
  rows,
  target: [rows < 1_000_000 ? 3 : 2, 4],
}));

export const run = () =>
  tabulate("Gradient trees", `100 trees of depth 6, with log loss. ${treeNotes}`, cases, (each) =>
    raceTrees(generate(each), options, each.target),
  );
