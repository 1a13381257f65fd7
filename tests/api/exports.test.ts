import { expect, test } from "vitest";
import { fit, fromColumns, toPython, toSql, toXGBoost } from "../../dist/index.js";
import { features, mixedColumns } from "../support/tables.mjs";

const table = await fromColumns(mixedColumns());
const custom = (y, score) => ({ gradient: score.map((value, row) => value - y[row]) });
const onDask = (model) => toPython(model, { engine: "dask" });
const ofClass = (name) => (model) => toSql(model, { class: name });

test.each([
  [{ target: "amount", model: "least-squares" }, toXGBoost, "cannot-export", /linear/],
  [{ target: "amount", loss: custom }, toPython, "cannot-export", /JavaScript function/],
  [{ target: "amount", model: "additive" }, onDask, "cannot-export", /Only gradient trees/],
  [
    { target: "bought", model: "adaboost", minLeafWeight: 5 },
    toPython,
    "cannot-export",
    /minLeafWeight/,
  ],
  [{ target: "amount" }, (model) => toPython(model, { engine: "spark" }), "bad-option", /"spark"/],
  [{ target: "amount" }, ofClass("yes"), "bad-argument", /no classes/],
  [{ target: "bought" }, ofClass("no"), "bad-argument", /Choose from \["yes"\]/],
  [{ target: "tier" }, ofClass("best"), "bad-argument", /"low","mid","top"/],
])("an export that cannot be made says why: %j", async (options, write, code, message) => {
  const model = await fit(table, { features, ...options });
  expect(() => write(model)).toThrow(
    expect.objectContaining({
      name: "FeatureBoostError",
      code,
      message: expect.stringMatching(message),
    }),
  );
});

test.each([
  ["c", 1, 1.7e9],
  ["c", 1e40, 1e41],
  ["amount", 1, 1e9],
  ["amount", 1e-60, 0],
  ["amount", 1e30, 0],
])("what float32 would blur is refused: %s times %d plus %d", async (column, unit, origin) => {
  const { c, amount } = mixedColumns();
  const columns = { c, amount };
  columns[column] = columns[column].map((value) => origin + unit * value);
  const model = await fit(await fromColumns(columns), { target: "amount" });
  for (const write of [toXGBoost, toPython]) {
    expect(() => write(model)).toThrow(expect.objectContaining({ code: "cannot-export", column }));
  }
});

test.each([toSql, toXGBoost, toPython])("%o refuses what is not a model", (write) => {
  for (const value of [undefined, "{}", Promise.resolve()]) {
    expect(() => write(value)).toThrow(/not a model/);
  }
});

test("SQL refuses a name that holds a null character", async () => {
  const model = await fit(await fromColumns({ "a\0b": [1, 2, 3], y: [1, 2, 4] }), { target: "y" });
  expect(() => toSql(model)).toThrow(/null character/);
});
