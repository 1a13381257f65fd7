// Seeded data of many shapes. The held-out rows follow the training rows.

import { seeded } from "../support/random.mjs";
import { sized } from "./settings.mjs";

const groupSize = 20;
const classNames = ["a", "b", "c", "d", "e"];

/** Each draws a label from a row's score, and from its features before they were disguised. */
const targets = {
  binary: (score, { uniform }) => Number(uniform() < 1 / (1 + Math.exp(-score))),
  classes(score, { normal }, z) {
    const pulls = classNames.map((_, k) => (k === 0 ? score : z[k]) + normal());
    return classNames[pulls.indexOf(Math.max(...pulls))];
  },
  amount: (score, { normal, uniform }) => score + normal() * (uniform() < 0.05 ? 5 : 1),
  count: (score, { uniform }) => Math.floor(4 * Math.exp(score / 3) * uniform()),
  grade: (score, { normal }) =>
    Math.max(0, Math.min(4, Math.round(1.5 + score / 2 + normal() / 2))),
};

/**
 * Correlated columns, a third of them skewed, and a target `y` that depends on all of them.
 * `missing` and `zeros` are shares of the cells. With `levels`, every fourth column is a category.
 * @returns {import("./dataset.mjs").Dataset}
 */
export function generate({
  rows,
  width = 28,
  y = "binary",
  missing = 0,
  zeros = 0,
  levels = 0,
  trainingRows = sized(rows),
}) {
  const length = trainingRows + sized(20_000);
  const random = seeded(rows);
  const strengths = Array.from({ length: width }, (_, j) => random.normal() / Math.sqrt(j + 2));
  const levelList = Array.from({ length: Math.min(levels, trainingRows / 10) }, (_, k) => ({
    name: `level ${k}`,
    effect: random.normal(),
  }));
  const isCategory = (j) => levels > 0 && j % 4 === 3;
  const features = strengths.map((_, j) => new (isCategory(j) ? Array : Float64Array)(length));
  const labels = new (y === "classes" ? Array : Float64Array)(length);

  const z = new Float64Array(width);
  for (let row = 0; row < length; row++) {
    const shared = random.normal();
    let score = -1;
    for (let j = 0; j < width; j++) {
      if (isCategory(j)) {
        // Squaring makes the first levels common and the last ones rare.
        const level = levelList[Math.floor(levelList.length * random.uniform() ** 2)];
        z[j] = level.effect;
        features[j][row] = level.name;
      } else if (zeros && random.uniform() < zeros) {
        z[j] = 0;
      } else {
        z[j] = 0.4 * shared + 0.9 * random.normal();
        // The peers hold float32, so this gives everyone the same numbers.
        const value = Math.fround(j % 3 === 0 ? Math.exp(z[j]) : z[j]);
        features[j][row] = missing && random.uniform() < missing ? Number.NaN : value;
      }
      score += strengths[j] * z[j];
    }
    labels[row] = targets[y](score + z[0] * z[1] + Math.sin(2 * z[2]) + Math.abs(z[3]), random, z);
  }

  const columns = { ...Object.fromEntries(features.map((all, j) => [`x${j}`, all])), y: labels };
  if (y !== "grade") return { columns, trainingRows, roles: { target: "y" } };
  columns.query = labels.map((_, row) => Math.floor(row / groupSize));
  return { columns, trainingRows, roles: { target: "y", group: "query" } };
}
