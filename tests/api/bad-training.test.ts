import { expect, test } from "vitest";
import { compare, FeatureBoostError, fit, fromColumns, readCsv } from "../../dist/index.js";
import { features, mixedColumns } from "../support/tables.mjs";

const columns = mixedColumns({ rows: 300 });
const table = await fromColumns({ ...columns, flat: columns.a.map(() => 1), signed: columns.c });
const base = { target: "amount", features, rounds: 2 };

test.each([
  [{ target: "amont" }, "unknown-column", 'Did you mean "amount"?'],
  [{ target: undefined }, "bad-target", "target option"],
  [{ target: "flat", loss: "logistic" }, "bad-target", "two classes"],
  [{ target: "amount", loss: "logistic" }, "bad-target", "too many classes"],
  [{ target: "tier", loss: "squared" }, "bad-target", "3 categories"],
  [{ loss: "poisson" }, "bad-target", "counts of 0 or more"],
  [{ target: "bought", positive: "yess" }, "bad-target", 'Did you mean "yes"?'],
  [
    { boosts: { citty: 1 } },
    "unknown-column",
    'Cannot boost "citty": there is no such column. Did you mean "city"?',
  ],
  [{ boosts: { amount: 1 } }, "bad-boost", "it is the target"],
  [{ boosts: { count: 1 } }, "bad-boost", "not one of the features"],
  [{ boosts: { flat: 1 } }, "bad-boost", "does not vary"],
  [{ boosts: { a: NaN } }, "bad-boost", "finite"],
  [{ boosts: { a: "2" } }, "bad-boost", "Give a number"],
  [{ boosts: { city: 1 } }, "bad-boost", "name a level"],
  [{ boosts: { city: { Olso: 1 } } }, "bad-boost", 'Did you mean "Oslo"?'],
  [{ boosts: { a: { high: 1 } } }, "bad-boost", "one number"],
  [{ boosts: new Map([["a", 1]]) }, "bad-argument", "plain data"],
  [{ learningrate: 0.1 }, "unknown-option", 'Did you mean "learningRate"?'],
  [{ learningRate: 0 }, "bad-option", "learningRate is 0."],
  [{ depth: 2.5 }, "bad-option", "whole number from 1 to 16"],
  [{ rounds: 1e9 }, "bad-option", "to 10000"],
  [{ model: "gradient-tree" }, "bad-option", 'Did you mean "gradient-trees"?'],
  [{ model: "least-squares", loss: "huber" }, "bad-option", 'Choose from "squared"'],
  [{ features: ["a", "amount"] }, "bad-option", "the target"],
  [{ signal: new AbortController() }, "bad-option", "controller.signal"],
  [{ features: [] }, "no-features", "No feature is chosen"],
  [{ features: ["flat"] }, "no-features", "No feature varies"],
  [{ monotone: { city: 1 } }, "bad-option", "no order"],
  [{ monotone: { a: 2 } }, "bad-option", "1 or -1"],
  [{ weight: "signed" }, "bad-weight", 'column "signed"'],
  [{ group: "signed" }, "bad-group", "no order to learn"],
  [
    { model: "additive", target: "tier", rounds: 10000, depth: 10 },
    "too-large",
    "Lower rounds or depth",
  ],
  [{ loss: () => ({ gradient: [1] }) }, "custom-loss", "each of the 300 rows"],
  [{ loss: (y) => ({ gradient: y.map(() => NaN) }) }, "custom-loss", "finite"],
  [{ loss: (y) => ({ gradient: y }), earlyStopping: 3 }, "bad-option", "earlyStopping"],
])("%j is refused with its cause, and the next call works", async (change, code, cause) => {
  const error = await fit(table, { ...base, ...change }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FeatureBoostError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(cause) });
  expect((await fit(table, base)).trees).toHaveLength(2);
});

test("what a user's loss throws reaches the caller", async () => {
  const fault = new RangeError("mine");
  const loss = () => {
    throw fault;
  };
  await expect(fit(table, { ...base, loss })).rejects.toBe(fault);
});

test("a row with no target is left out, with a note", async () => {
  const rows = await readCsv("x,y\n1,10\n2,\n3,10\n4,10\n");
  for (const kind of ["gradient-trees", "least-squares"]) {
    const model = await fit(rows, { target: "y", model: kind });
    expect(model.notes).toEqual([
      { code: "missing-target", column: "y", message: expect.stringContaining("1 row ") },
    ]);
    expect([...model.predict(rows)]).toEqual([10, 10, 10, 10]);
  }
});

test("columns that cannot help are left out, and doubtful ones are kept, each with a note", async () => {
  const each = (value) => columns.a.map((_, row) => value(row));
  const { features: used, notes } = await fit(
    await fromColumns({
      id: each((row) => `id-${row}`),
      row: each((row) => row + 1),
      flat: each(() => 7),
      empty: each(() => null),
      copy: columns.bought,
      a: columns.a,
      bought: columns.bought,
    }),
    { target: "bought", rounds: 1 },
  );
  expect(used.map(({ name }) => name)).toEqual(["row", "copy", "a"]);
  expect(Object.fromEntries(notes.map(({ column, code }) => [column, code]))).toEqual({
    id: "text-column",
    row: "row-number",
    flat: "constant-column",
    empty: "empty-column",
    copy: "likely-leak",
  });
});

test("a recoding of the target gets a note, whatever the model makes of the classes", async () => {
  const coded = await fromColumns({
    ...columns,
    code: columns.tier.map((tier) => 10 * tier.charCodeAt(0)),
  });
  for (const model of ["svm", "gradient-trees"]) {
    const { notes } = await fit(coded, { target: "tier", model, features: ["a", "code"] });
    expect(notes.find(({ code }) => code === "likely-leak").column).toBe("code");
  }
});

test("an option that the model does not use gets a note", async () => {
  const { notes } = await fit(table, { ...base, model: "least-squares" });
  expect(notes).toEqual([{ code: "unused-option", message: expect.stringContaining("rounds") }]);
});

test("one row is too few", async () => {
  const row = await fromColumns({ x: [1], y: [2] });
  await expect(fit(row, { target: "y" })).rejects.toMatchObject({ code: "no-features" });
  await expect(compare(row, { target: "y" })).rejects.toMatchObject({ code: "too-few-rows" });
});

test("a linear model refuses thousands of levels, and names the column", async () => {
  const y = Array.from({ length: 9000 }, (_, row) => row % 7);
  const wide = await fromColumns({ shop: y.map((_, row) => `s${row % 3000}`), y });
  await expect(
    fit(wide, { target: "y", model: "least-squares", features: ["shop"] }),
  ).rejects.toMatchObject({ code: "too-large", column: "shop" });
});
