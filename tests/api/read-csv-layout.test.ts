import { describe, expect, test } from "vitest";
import { seeded } from "../support/random.mjs";
import { failure, read } from "./read-csv-outcome";

const clean = { x: [1.5, 2, 3], kind: ["a", "b", "a"], y: [10, 20, 30] };
const body = "1.5,a,10 / 2,b,20 / 3,a,30";
const plain = `x,kind,y / ${body}`;

describe("a file saved another way reads as the clean file", () => {
  test.each([
    ["semicolons", plain.replaceAll(",", ";")],
    ["semicolons and decimal commas", plain.replaceAll(",", ";").replace(".", ",")],
    ["tabs", plain.replaceAll(",", "\t")],
    ["bars", plain.replaceAll(",", "|")],
    ["a declared delimiter", `sep=: / ${plain.replaceAll(",", ":")}`],
    ["CRLF", plain.replaceAll(" / ", "\r\n")],
    ["CR", plain.replaceAll(" / ", "\r")],
    ["mixed line ends", "x,kind,y\r\n1.5,a,10\n2,b,20\r3,a,30\r\n\x1A"],
    ["padding", ' x , kind,y  / 1.5,  "a" ,10 / \u00A02 ,b\0,20 / 3,\ta,30'],
    ["quotes on every cell", plain.replace(/[\w.]+/g, '"$&"')],
    ["trailing delimiters", `${plain.replaceAll(" / ", ",, / ")},,`],
    ["trailing delimiters on the data alone", "x,kind,y / 1.5,a,10, / 2,b,20, / 3,a,30,"],
    ["blank rows", " / x,kind,y /  / 1.5,a,10 /    / 2,b,20 / ,, / 3,a,30 / ,, / "],
    [
      "a byte-order mark before a quote",
      new TextEncoder().encode(`\uFEFF"x"${plain.slice(1).replaceAll(" / ", "\n")}`),
    ],
    ["commas left after semicolons", "x;kind;y;;,,, / 1,5;a;10;; / 2;b;20;;, / 3;a;30;; / ;;;;,,,"],
  ])("%s", async (_, csv) => {
    const { cells, notes } = await read(csv);
    expect(cells).toEqual(clean);
    expect(notes).toEqual([]);
  });
});

describe("what is not data is left out, with a note on its line", () => {
  test.each([
    ["a title", `Sales, 2020 /  / ${plain}`, "skipped-lines", 1],
    ["a padded title", `Sales,, / ,, / ${plain}`, "skipped-lines", 1],
    ["comments", `# by "me / # a, b, c / ${plain}`, "skipped-lines", 1],
    ["export details", `Source,Shop / Rows,3 / ${plain}`, "skipped-lines", 1],
    ["details as wide as the table", `From,Shop,EU /  / ${plain}`, "skipped-lines", 1],
    ["group names", `Inputs,,Output / ${plain}`, "skipped-lines", 1],
    ["units", `x,kind,y / m/s2,,kg / ${body}`, "units-row", 2],
    ["dashes", `x,kind,y / -,,- / ${body}`, "units-row", 2],
    ["a total", `${plain} / Total,,60`, "total-row", 5],
    ["a total labelled further in", `${plain} /  / ,TOTAL:,60`, "total-row", 6],
    ["a footnote", `${plain} / Source: the shop`, "footnote", 5],
    ["a comment among the rows", plain.replace("2,b", "# checked / 2,b"), "comment-lines", 3],
    ["a second header", plain.replace("2,b", "x,kind,y / 2,b"), "repeated-header", 3],
  ])("%s", async (_, csv, code, line) => {
    const { cells, table } = await read(csv);
    expect(cells).toEqual(clean);
    expect(table.notes).toMatchObject([{ code, line }]);
  });
});

describe("data that resembles those is kept", () => {
  test.each([
    ["# of rooms,y / 1,2 / 3,4", { "# of rooms": [1, 3], y: [2, 4] }],
    ["colour,y / #f00,2 / #0f0,4", { colour: ["#f00", "#0f0"], y: [2, 4] }],
    ["film,y / Heat,2 / Total Recall,4", { film: ["Heat", "Total Recall"], y: [2, 4] }],
    [
      "sex,y / f,1 / Total,1 / f,2 / Total,2",
      { sex: ["f", "Total", "f", "Total"], y: [1, 1, 2, 2] },
    ],
    ["who,y / Ann,unknown / Bo,2 / Cy,3", { who: ["Ann", "Bo", "Cy"], y: [null, 2, 3] }],
    [",a,b / p,q,r / s,t,u", { column1: ["p", "s"], a: ["q", "t"], b: ["r", "u"] }],
    ["id,tags / 1,a|b|c / 2,d|e|f", { id: [1, 2], tags: ["a|b|c", "d|e|f"] }],
    ["who,city / Bo / Al,Oslo / Cy", { who: ["Bo", "Al", "Cy"], city: [null, "Oslo", null] }],
    ["x / 1,5 / 2,25", { x: [1.5, 2.25] }],
    ['x / 1 / "" / 3', { x: [1, null, 3] }],
    ["size,y / 5'10\",2 / 6',4", { size: ["5'10\"", "6'"], y: [2, 4] }],
  ])("%s", async (csv, cells) => {
    expect((await read(csv)).cells).toEqual(cells);
  });
});

describe("the header", () => {
  test.each([
    ["39, State-gov / 50, Private", { column1: [39, 50], column2: ["State-gov", "Private"] }],
    ["1,5;2,5 / 3,5;4,5", { column1: [1.5, 3.5], column2: [2.5, 4.5] }],
    ["p,x / e,x / p,b", { column1: ["p", "e", "p"], column2: ["x", "x", "b"] }],
    ["2019,1.5 / 2020,2.5", { column1: [2019, 2020], column2: [1.5, 2.5] }],
  ])("is absent from %s", async (csv, expected) => {
    const { cells, notes } = await read(csv);
    expect(cells).toEqual(expected);
    expect(notes).toEqual(["no-header"]);
  });

  test.each([
    ["land,1960,1961 / a,4.8,4.6 / b,7.4,7.5", ["land", "1960", "1961"]],
    ["land,1/22/20,1/23/20 / a,4,6 / b,7,9", ["land", "1/22/20", "1/23/20"]],
    ["1st,2nd / 4,6 / 7,9", ["1st", "2nd"]],
    ['"two / lines",y / 1,2', ["two lines", "y"]],
    ["k,k,k_1,y / 1,2,3,4", ["k", "k_2", "k_1", "y"]],
    ["k,k,k_2,,column4 / 1,2,3,4,5", ["k", "k_3", "k_2", "column4_2", "column4"]],
  ])("of %s names every column once", async (csv, names) => {
    const { table } = await read(csv);
    expect(table.columns.map(({ name }) => name)).toEqual(names);
  });

  test("has a note when a name is repeated", async () => {
    expect((await read("k,k,k_1,y / 1,2,3,4")).notes).toEqual(["renamed-columns"]);
  });

  test("may hold names that mean something to JavaScript", async () => {
    const types = JSON.parse('{ "__proto__": "category" }');
    const { table } = await read("__proto__,constructor / 1,2", { types });
    expect(table.values("__proto__")).toEqual(["1"]);
    expect(table.values("constructor")).toEqual([2]);
  });

  test("and the lines above it can be stated", async () => {
    const forced = await read('a "title / 9,9 / 1,2 / 3,4', { skipLines: 2, header: true });
    expect(forced.cells).toEqual({ 1: [3], 2: [4] });
    expect(forced.notes).toEqual([]);
    expect((await read("a,b / c,d", { header: false })).cells.column1).toEqual(["a", "c"]);
  });
});

test("a short row is filled with missing values, with a note", async () => {
  const { cells, table } = await read("a,b,c / 1,2,3 / 4,5");
  expect(cells.c).toEqual([3, null]);
  expect(table.notes).toMatchObject([{ code: "short-rows", line: 3 }]);
});

test("cells between spaces have a note until the delimiter is given", async () => {
  expect((await read("a b / 1 2")).notes).toEqual(["one-column"]);
  expect((await read("a b / 1 2", { delimiter: " " })).cells).toEqual({ a: [1], b: [2] });
});

test("the dialect, given back as options, reads the same table without guessing", async () => {
  const csv = "Report /  / day;x / 01.02.2020;1,234 / 03.04.2020;n/a";
  const { table, cells } = await read(csv);
  expect(table.dialect).toEqual({
    encoding: "utf-8",
    delimiter: ";",
    decimal: ",",
    dateOrder: "dmy",
    header: true,
    skipLines: 2,
    missing: ["n/a"],
  });
  expect(await read(csv, table.dialect)).toMatchObject({ cells, notes: [] });
});

test.each([
  ['a,b / 1,"two / lines" / 2,"open / 3,c', "unclosed-quote", 4],
  ['a,b / 1,"open / 2,"shut"', "unclosed-quote", 2],
  ['"a,b / 1,2', "unclosed-quote", 1],
  ["a,b / 1,2 / 3,4,5", "too-many-cells", 3],
  ["a,b / 1,2,3 / 4,5,6", "too-many-cells", 2],
  ['[ / { "a": 1 } / ]', "not-csv", undefined],
  ["<!DOCTYPE html> / <p>Not found</p>", "not-csv", undefined],
  ["", "empty-file", undefined],
  [" /  / ", "empty-file", undefined],
  ["a,b / ", "no-rows", undefined],
])("%j is refused as %s", async (csv, code, line) => {
  expect(await failure(() => read(csv))).toMatchObject({ code, line });
});

test("any cells written by RFC 4180 come back exactly when read as text", async () => {
  const { below } = seeded(11);
  const pieces = ["a", "7", " ", ",", ";", '"', "\n", "\r\n", "é", "😀", "NA", "#", "\t"];
  for (let trial = 0; trial < 200; trial++) {
    const delimiter = ",;\t|"[below(4)];
    const names = ["id", "p", "q"];
    const cell = () =>
      Array.from({ length: below(5) }, () => pieces[below(pieces.length)]).join("");
    const rows = Array.from({ length: 1 + below(6) }, (_, i) => [`r${i}`, cell(), cell()]);
    const written = (text) =>
      /["\r\n]/.test(text) || text.includes(delimiter) || below(4) === 0
        ? `"${text.replaceAll('"', '""')}"`
        : text;
    const lines = [names, ...rows].map((row) => row.map(written).join(delimiter));
    const types = { id: "text", p: "text", q: "text" };
    const { cells } = await read(lines.join(below(2) ? "\n" : "\r\n"), {
      delimiter,
      types,
      header: true,
    });
    const expected = names.map((_, i) => rows.map((row) => row[i] || null));
    expect(Object.values(cells), lines.join("\n")).toEqual(expected);
  }
});
