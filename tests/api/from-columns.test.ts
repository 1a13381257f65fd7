import { expect, test } from "vitest";
import { fromColumns } from "../../dist/index.js";
import { failure } from "./read-csv-outcome";

test("arrays of every kind become typed columns", async () => {
  const table = await fromColumns({
    doubles: Float64Array.of(0.1, Number.NaN, 1e300),
    floats: Float32Array.of(0.1, 2, 3),
    bytes: Uint8Array.of(0, 128, 255),
    list: [null, 2.5, Number.NaN],
    kind: [null, "b", "NA"],
    blank: ["x", " ", ""],
  });
  expect(table.rowCount).toBe(3);
  expect(
    table.columns.map(({ name, type, missing }) => [type, missing, table.values(name)]),
  ).toEqual([
    ["number", 1, [0.1, null, 1e300]],
    ["number", 0, [Math.fround(0.1), 2, 3]],
    ["number", 0, [0, 128, 255]],
    ["number", 2, [null, 2.5, null]],
    ["category", 1, [null, "b", "NA"]],
    ["category", 2, ["x", null, null]],
  ]);
});

test("the arrays are copied", async () => {
  const x = Float64Array.of(1, 2);
  const table = await fromColumns({ x });
  x[0] = 9;
  expect(table.values("x")).toEqual([1, 2]);
});

test("strings become levels or text as they do in a file", async () => {
  const ids = Array.from({ length: 30 }, (_, i) => `id${i}`);
  const table = await fromColumns({
    ids,
    ["__proto__"]: ids.map((_, i) => ["Yes", "No", "yes "][i % 3]),
  });
  expect(table.columns).toEqual([
    { name: "ids", type: "text", missing: 0 },
    { name: "__proto__", type: "category", missing: 0, levels: ["No", "Yes"] },
  ]);
});

const manyColumns = (count, cells) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`c${i}`, cells]));

test.each([
  ["has length 1", { x: [1, 2], y: [1] }],
  ["string at index 1", { x: [1, "2"] }],
  ["number at index 1", { x: ["1", 2] }],
  ["boolean at index 0", { x: [true] }],
  ["bigint at index 0", { x: BigInt64Array.of(1n) }],
  ["infinite at index 1", { x: [1, Number.POSITIVE_INFINITY] }],
  ["must be an array", { x: "abc" }],
  ["has no values", { x: [] }],
  ["an object of arrays", [[1, 2]]],
  ["an object of arrays", null],
  ["5,000,000 rows", { x: { length: 5_000_001 } }],
  ["2,000 columns", manyColumns(2001, [1])],
  ["100,000,000 cells", manyColumns(101, { length: 1_000_000 })],
])("bad columns are refused: %s", async (words, columns) => {
  expect((await failure(() => fromColumns(columns))).message).toContain(words);
});
