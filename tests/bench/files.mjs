// The tree and linear races on the CSV files named on the command line.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { ascending } from "d3-array";
import { compare, describe, readCsv } from "../../dist/index.js";
import { codes } from "../oracle/rivals.mjs";
import { linearNotes, raceLinear } from "./linear-race.mjs";
import { size, tabulate } from "./report.mjs";
import { refuse, settings } from "./settings.mjs";
import { raceTrees, treeNotes } from "./tree-race.mjs";

const linearModels = {
  regression: [{ model: "least-squares" }],
  binary: [{ model: "logistic" }, { model: "svm", loss: "squared-hinge" }],
  multiclass: [{ model: "logistic" }],
  ranking: [{ model: "rank-svm" }],
};

/** Splits the rows that have a target as `compare` does. */
async function open({ path, target, group }) {
  const table = await readCsv(readFileSync(path));
  const { task, options } = await describe(table, { target, group });
  const roles = { target: options.target, group: options.group, features: options.features };
  const held = new Set((await compare(table, { ...roles, rounds: 1 })).holdoutRows);
  const rows = table.values(roles.target).flatMap((label, row) => (label === null ? [] : [row]));
  const groups = group ? codes(table, roles.group) : [];
  rows.sort((a, b) => held.has(a) - held.has(b) || ascending(groups[a], groups[b]) || a - b);

  const names = [roles.target, ...(group ? [roles.group] : []), ...roles.features];
  const columns = Object.fromEntries(names.map((name) => [name, table.values(name, rows)]));
  table.dispose();
  const data = { columns, trainingRows: rows.length - held.size, roles };
  return {
    name: `${basename(path)}, ${size(data.trainingRows, roles.features.length)}`,
    task,
    data,
  };
}

export async function run() {
  const files = [];
  for (const file of settings.files) {
    files.push(await open(file).catch((error) => refuse(`${file.path}: ${error.message}`)));
  }
  const trees = files.map(({ name, data }) => ({ name: `${name}, trees`, data }));
  const linear = files.flatMap(({ name, task, data }) =>
    linearModels[task].map((options) => ({
      name: `${name}, ${Object.values(options).join(" ")}`,
      data,
      options,
    })),
  );
  const split = "Default settings. Sizes are of the training rows; a quarter is held out.";
  const treeOptions = settings.quick ? { rounds: 10 } : {};
  return (
    (await tabulate("Trees on files", `${split} ${treeNotes}`, trees, ({ data }) =>
      raceTrees(data, treeOptions, [1.5, 3]),
    )) +
    (await tabulate("Linear models on files", linearNotes, linear, ({ data, options }) =>
      raceLinear(data, options),
    ))
  );
}
