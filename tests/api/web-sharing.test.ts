import { expect, test } from "vitest";
import { describe, readCsv } from "../../dist/index.js";
import { resolveState } from "../../web/state/resolve.js";
import { read } from "../../web/worker/read.js";
import { held, release, tableOf } from "../../web/worker/tables.js";

const rows = (header, row) => [header, ...Array.from({ length: 40 }, (_, i) => row(i))].join("\n");
const cells = (table) => table.columns.map((column) => [column, table.values(column.name)]);

test.for([
  [
    "NA as a gap and as a country",
    rows("x,country,y", (i) => `${i % 9 ? i : "NA"},${["NA", "DE", "FR", "US"][i % 4]},${i}`),
  ],
  ["padded ids", rows("id,x,y", (i) => `${i % 7 ? ` user ${i}a ` : "NA"},${i % 5},${i}`)],
  [
    "two decimal marks",
    rows("a;b;c;y", (i) => `${i},5;${i},25;${i % 2 ? `${i}.5` : "1.234"};${i}`),
  ],
  [
    "a title, dates and codes",
    `Sales\n\n${rows("day,zip,y", (i) => `0${1 + (i % 9)}/02/2020,0${i % 4},${i}`)}`,
  ],
  ["a line that names the delimiter", `sep=;\n${rows("x;y", (i) => `${i % 5};${i}`)}`],
])("a resolved state reads the same cells from a file with %s", async ([, csv]) => {
  const table = await readCsv(csv);
  const state = { data: { reading: {} }, settings: { options: {} } };
  const { data } = resolveState(state, table, await describe(table, { target: "y" }));
  expect(data.reading.delimiter).toBeDefined();
  expect(cells(await read(csv, data.reading, {}))).toEqual(cells(table));
});

test("a worker keeps a table for each element, until that element lets it go", async () => {
  const dataset = (owner) => ({
    owner,
    data: { source: { kind: "sample", name: "line" }, reading: {} },
  });
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((owner) => tableOf(dataset(owner), {})),
  );
  expect(again).toBe(first);
  release(1);
  expect([...held.keys()]).toEqual([2]);
  expect(() => first.values("x")).toThrow(/disposed/);
  expect(other.values("x")).toHaveLength(other.rowCount);
});
