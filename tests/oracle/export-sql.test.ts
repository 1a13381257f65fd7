import { afterAll, expect, test } from "vitest";
import { fit, fromColumns, readCsv, toSql } from "../../dist/index.js";
import { startPython } from "../support/python.mjs";
import { linearModels, mixedColumns, named, treeModels } from "../support/tables.mjs";
import { hostile, hostileColumns, newRows, relativeGap, scoresOf, trained } from "./exported.mjs";

const python = startPython(new URL("exports.py", import.meta.url));
afterAll(python.close);

async function gapInSqlite(model, table, name = undefined) {
  const columns = Object.fromEntries(table.columns.map(({ name }) => [name, table.values(name)]));
  const expression = toSql(model, { class: name });
  const count = model.intercepts.length;
  const output = count > 1 ? model.classes.indexOf(name ?? model.positive) : 0;
  const ours = scoresOf(model, table).filter((_, index) => index % count === output);
  return relativeGap(await python.call("sqlite_scores", { expression, columns }), ours);
}

test.each(named([...linearModels, ...treeModels]))(
  "SQLite gives our scores: %s",
  async (_, options) => {
    const { model } = await trained(options);
    const table = await fromColumns(newRows());
    for (const name of [undefined, ...(model.intercepts.length > 1 ? model.classes : [])]) {
      expect(await gapInSqlite(model, table, name)).toBeLessThan(1e-12);
    }
  },
);

test.each(["least-squares", "gradient-trees"])("names and levels stay text: %s", async (kind) => {
  const options = { model: kind, target: "y", features: [...hostile, "level"], boosts: {} };
  const { model, table } = await trained(options, hostileColumns());
  expect(await gapInSqlite(model, table)).toBeLessThan(1e-12);
});

test.each(["least-squares", "gradient-trees"])(
  "dates, integers, gaps and extremes: %s",
  async (kind) => {
    const rows = Array.from({ length: 60 }, (_, i) =>
      [
        `2024-0${1 + (i % 9)}-11`,
        i % 7,
        `${i % 5}e-30`,
        `${i % 4}e25`,
        i % 3 ? 1 : "",
        i % 2 ? "on" : "",
        (i * i) % 11,
      ].join(),
    );
    const table = await readCsv(["day,whole,tiny,huge,flag,word,y", ...rows].join("\n"));
    const model = await fit(table, { model: kind, target: "y" });
    expect(await gapInSqlite(model, table)).toBeLessThan(1e-12);
  },
);

test("twelve thousand trees are within SQLite's limit on an expression's depth", async () => {
  const { model, table } = await trained({
    model: "additive",
    target: "amount",
    rounds: 3000,
    depth: 1,
  });
  expect(model.trees.length).toBe(12_000);
  expect(await gapInSqlite(model, table)).toBeLessThan(1e-12);
});

test("trees of depth 16 nest less deeply than older parsers allow", async () => {
  const options = { target: "amount", rounds: 3, depth: 16, l2: 0 };
  const { model, table } = await trained(options, mixedColumns({ rows: 5000 }));
  expect(await gapInSqlite(model, table)).toBeLessThan(1e-12);
  let nesting = 0;
  const depths = toSql(model)
    .match(/CASE|END/g)
    .map((word) => {
      nesting += word === "CASE" ? 1 : -1;
      return nesting;
    });
  // Before 3.46, SQLite's stack had 100 places, and each nested CASE takes up to 6.
  expect(Math.max(...depths)).toBeLessThan(12);
});
