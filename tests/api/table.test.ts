import { expect, test } from "vitest";
import { fromColumns } from "../../dist/index.js";
import { failure } from "./read-csv-outcome";

const sample = () => fromColumns({ rooms: [1, 4, null, 4, 2], city: ["b", "a", "b", null, "b"] });

test("values gives the rows asked for, in that order", async () => {
  const table = await sample();
  expect(table.values("rooms", [4, 2, 0, 0])).toEqual([2, null, 1, 1]);
  expect(table.values("city", Uint32Array.of(3, 1))).toEqual([null, "a"]);
});

test("a distribution counts the values that are present", async () => {
  const table = await sample();
  expect(table.distribution("rooms")).toEqual({
    kind: "histogram",
    distinct: 3,
    min: 1,
    max: 4,
    mean: 2.75,
    counts: Uint32Array.of(1, 1, 0, 2),
  });
  expect(table.distribution("city")).toEqual({
    kind: "levels",
    distinct: 2,
    commonest: [
      { level: "b", count: 3 },
      { level: "a", count: 1 },
    ],
  });
});

test("a histogram spans the widest range, and stops counting distinct values", async () => {
  const x = Array.from({ length: 2400 }, (_, i) => ((i - 1199.5) / 1200) * Number.MAX_VALUE);
  const { counts, distinct } = (await fromColumns({ x })).distribution("x");
  expect([...counts]).toEqual(Array(24).fill(100));
  expect(distinct).toBe(1000);
});

test("an unknown column or row is an error", async () => {
  const table = await sample();
  expect((await failure(() => table.values("citty"))).message).toContain('Did you mean "city"?');
  expect((await failure(() => table.values("city", [5]))).message).toContain("no row 5");
  expect((await failure(() => table.values("city", [-1]))).code).toBe("bad-argument");
});

test("a disposed table says so, and can be disposed of again", async () => {
  const table = await sample();
  table.dispose();
  table.dispose();
  expect((await failure(() => table.values("city"))).code).toBe("disposed");
});
