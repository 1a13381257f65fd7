import { expect, test } from "vitest";
import { fit, fromColumns, loadModel } from "../../dist/index.js";
import { seeded } from "../support/random.mjs";
import { largestGap, scoresOf } from "../support/tables.mjs";
import { leafFor } from "../support/walk.mjs";

function randomColumns(seed, length, levels) {
  const random = seeded(seed);
  const draw = (cell) => Array.from({ length }, () => (random.below(10) === 0 ? null : cell()));
  return {
    whole: draw(() => random.below(7)),
    x: draw(random.normal),
    few: draw(() => random.pick(["p", "q", "r"])),
    many: draw(() => `level ${random.below(levels)}`),
    y: Array.from({ length }, random.normal),
  };
}

const walk = (model, columns) =>
  columns.y.map((_, row) =>
    model.trees.reduce(
      (sum, { weight, root }) => sum + weight * leafFor(root, columns, row).value,
      model.intercepts[0],
    ),
  );

test.each([
  [1, 15],
  [3, 16],
  [4, 140],
  [5, 40],
  [8, 300],
])("scores follow the nodes at depth %i, with %i levels", async (depth, levels) => {
  const columns = randomColumns(depth, 6000, levels);
  // Each level has an effect of its own, so that trees come to list most of them.
  columns.y = columns.y.map((noise, row) => noise + Math.sin(columns.many[row]?.slice(6) ?? 0));
  const model = await fit(await fromColumns(columns), { target: "y", depth, rounds: 30 });
  expect(model.importance.at(-1).splits).toBeGreaterThan(0);
  for (const length of [1, 17, 700]) {
    const fresh = randomColumns(length, length, levels + 5);
    expect(largestGap(scoresOf(model, await fromColumns(fresh)), walk(model, fresh))).toBeLessThan(
      1e-12,
    );
  }
});

test("a saved tree may list more levels than training tells apart", async () => {
  const columns = randomColumns(1, 8000, 400);
  const isListed = (level) => level?.slice(6) < 100;
  columns.y = columns.many.map((level, row) => 9 * (columns.x[row] > 0) + isListed(level));
  const table = await fromColumns(columns);
  const saved = (await fit(table, { target: "y", depth: 3, rounds: 1 })).toJSON();
  const { levelsEnd, levels } = saved.forest;
  const node = levelsEnd.findIndex((end) => end > 0);
  expect(node).toBeGreaterThan(0);
  const longer = Array.from({ length: 300 }, (_, level) => 100 + level);
  const added = longer.length - levelsEnd[node];
  levels.splice(0, levelsEnd[node], ...longer);
  saved.forest.levelsEnd = levelsEnd.map((end) => (end > 0 ? end + added : 0));
  const model = await loadModel(saved);
  expect(largestGap(scoresOf(model, table), walk(model, columns))).toBeLessThan(1e-12);
});
