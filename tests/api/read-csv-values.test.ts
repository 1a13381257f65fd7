import { describe, expect, test } from "vitest";
import { seeded } from "../support/random.mjs";
import { failure, read } from "./read-csv-outcome";

/** Reads the cells as column x of a file. */
async function readColumn(cells, options?) {
  const lines = cells.map((cell, i) => `${i},"${cell}"`);
  const { table, notes } = await read(["row,x", ...lines].join("\n"), options);
  return { ...table.columns[1], values: table.values("x"), notes, table };
}

const day = (iso) => Date.parse(iso) / 86_400_000;

describe("numbers", () => {
  test.each([
    [
      ["1,234.50", "7", "-1,000,000"],
      [1234.5, 7, -1e6],
    ],
    [
      ["1.234,50", "7", "2.000"],
      [1234.5, 7, 2000],
    ],
    [
      ["1 234", "12\u00A0345,5", "1\u202F000"],
      [1234, 12345.5, 1000],
    ],
    [
      ["1'234.5", "12,34,567"],
      [1234.5, 1234567],
    ],
    [
      ["(5)", "\u22123", "+2", ".5", "7.", "1E-3", "4.50-"],
      [-5, -3, 2, 0.5, 7, 0.001, -4.5],
    ],
    [
      ["007.5", "010", "3"],
      [7.5, 10, 3],
    ],
  ])("%j", async (cells, values) => {
    expect(await readColumn(cells)).toMatchObject({ type: "number", values, notes: [] });
  });

  test.each([
    [
      ["$12", "-$3.50", "($1,000.25)", "$-1", "4"],
      [12, -3.5, -1000.25, -1, 4],
    ],
    [
      ["12,5 €", "3 €"],
      [12.5, 3],
    ],
    [
      ["12%", "0.5 %"],
      [12, 0.5],
    ],
    [
      ["12 kg", "7kg"],
      [12, 7],
    ],
    [
      ["1 day", "2 days"],
      [1, 2],
    ],
  ])("%j lose their unit, with a note", async (cells, values) => {
    expect(await readColumn(cells)).toMatchObject({ values, notes: ["unit"] });
  });

  test("are exactly the doubles that JavaScript reads", async () => {
    const { below } = seeded(5);
    const digits = (count) => Array.from({ length: count }, () => below(10)).join("");
    for (const most of [1, 2, 4, 8, 19]) {
      const cells = Array.from({ length: 2000 }, () => {
        const exponent = most > 8 && below(2) ? `e${below(400) - 200}` : "";
        return `${below(2) ? "-" : ""}${1 + below(9)}${digits(below(most))}.${digits(1 + below(most))}${exponent}`;
      });
      expect((await readColumn(cells)).values).toEqual(cells.map(Number));
    }
  });

  test.each([
    ["a;b / 1,234;2,5", 1.234],
    ["a;b / 1,234;2.5", 1234],
    ["a;b / 1.234;2,5", 1234],
    ["a;b / 1,234;2", 1.234],
    ['a,b / "1,234",2', 1234],
  ])("that fit two conventions follow the file, with a note: %s", async (csv, value) => {
    const { cells, table } = await read(csv);
    expect(cells.a).toEqual([value]);
    expect(table.notes).toMatchObject([{ code: "ambiguous-number", column: "a", line: 2 }]);
    expect(table.notes[0].message).toContain("decimal");
  });

  test("follow the decimal option where they can", async () => {
    const { cells, table } = await read("a;b / 1.234;2.5", { decimal: "," });
    expect(cells).toEqual({ a: [1234], b: [2.5] });
    expect(table.notes).toMatchObject([{ code: "own-convention", column: "b" }]);
  });

  test.each([
    ["about 5", "stray word"],
    ["5%", "other unit"],
    ["2,5", "other convention"],
    ["1e999", "overflow"],
  ])("have a note with the line of %s, a %s", async (stray) => {
    const { values, table } = await readColumn(["1.5", "2.5", stray, "4.5"]);
    expect(values).toEqual([1.5, 2.5, null, 4.5]);
    expect(table.notes).toMatchObject([{ code: "stray-cells", column: "x", line: 4 }]);
    expect(table.notes[0].message).toContain(`"${stray}"`);
  });

  test("among many words are a category, with a note", async () => {
    const cells = ["2", "3", "5more", "4", "5more", "5more"];
    expect(await readColumn(cells)).toMatchObject({ values: cells, notes: ["mixed-column"] });
  });

  test.each([[["08123", "10115", "08123"]], [["9007199254740993", "9007199254740992"]]])(
    "keep every digit of the codes %j unless asked",
    async (cells) => {
      expect(await readColumn(cells)).toMatchObject({ values: cells, notes: ["codes"] });
      const asked = await readColumn(cells, { types: { x: "number" } });
      expect(asked.values).toEqual(cells.map(Number));
    },
  );
});

describe("types come from the whole column", () => {
  const many = (line) => `${line}\n`.repeat(100_000);

  test.each([
    ["a late decimal", `x,y\n${many("1,0")}2.6,1`, 1, 2.6],
    ["a late decimal comma", `x;y\n${many("1.250;0")}1.000,5;1`, 1250, 1000.5],
    ["a late leading zero", `x,y\n${many("12,0")}012,1`, "12", "012"],
    ["late words", `x,y\n${many("1.50,0")}${many("red,1")}`, "1.50", "red"],
    ["words after blanks", `x,y\n${many(",0")}red,1`, null, "red"],
    [
      "a late month-first date",
      `x;y\n${many("01/02/2020;0")}01/13/2020;1`,
      day("2020-01-02"),
      day("2020-01-13"),
    ],
  ])("%s", async (_, csv, first, last) => {
    const { x } = (await read(csv)).cells;
    expect([x[0], x.at(-1)]).toEqual([first, last]);
  });
});

describe("missing values", () => {
  test("are counted among numbers", async () => {
    const gaps = ["", "  ", "NA", "n/a", "NaN", "null", "?", "#DIV/0!", "inf", "-Inf", "None", "-"];
    const column = await readColumn(["1", ...gaps]);
    expect(column).toMatchObject({ type: "number", missing: gaps.length, notes: [] });
  });

  test("have fewer spellings among levels", async () => {
    const { values } = await readColumn(["Gold", "None", "NA", "?", "", "Na", "-"]);
    expect(values).toEqual(["Gold", "None", null, null, null, "Na", "-"]);
    expect((await readColumn(["None", "None"])).values).toEqual(["None", "None"]);
  });

  test("do not include Namibia, unless asked", async () => {
    const codes = ["NA", "DE", "TW", "DE"];
    expect(await readColumn(codes)).toMatchObject({ values: codes, notes: ["na-level"] });
    expect((await readColumn(codes, { missing: ["NA"] })).values).toEqual([null, "DE", "TW", "DE"]);
  });

  test("can be a number, however it is written", async () => {
    const { cells } = await read("a;b / -200;x / -200,0;-200 / 2,5;y", { missing: ["-200"] });
    expect(cells).toEqual({ a: [null, null, 2.5], b: ["x", null, "y"] });
  });
});

describe("levels", () => {
  test("join across case, padding, width and accents, under the commonest spelling", async () => {
    const cells = [
      "yes ",
      "Yes",
      "Yes",
      "ＹＥＳ",
      "Yes.",
      "cafe\u0301",
      "café",
      "CAFÉ",
      "café",
      "a\u00A0b",
      "a b",
    ];
    const column = await readColumn(cells);
    expect(column).toMatchObject({ levels: ["a b", "café", "Yes"], notes: ["merged-levels"] });
    expect(column.values.slice(0, 6)).toEqual([...Array(5).fill("Yes"), "café"]);
  });

  test("do not depend on the order of the rows", async () => {
    const cells = ["true", "b", "TRUE", "C", "a"];
    expect((await readColumn(cells)).levels).toEqual(["a", "b", "C", "TRUE"]);
    expect((await readColumn(cells.toReversed())).levels).toEqual(["a", "b", "C", "TRUE"]);
  });

  test.each([
    ["a few rows", ["a", "b", "a", "c"], "category"],
    [
      "a thousand repeated levels",
      Array.from({ length: 5000 }, (_, i) => `p${i % 1000}`),
      "category",
    ],
    ["ids", Array.from({ length: 50 }, (_, i) => `id-${i}`), "text"],
    [
      "repeated prose",
      Array.from({ length: 90 }, (_, i) => "so on ".repeat(20) + (i % 30)),
      "text",
    ],
  ])("of %s make a column of the right type", async (_, values, type) => {
    expect(await readColumn(values)).toMatchObject({ type, values });
  });
});

describe("dates", () => {
  test.each([
    "2020-12-31",
    "2020/12/31",
    "31/12/2020",
    "12/31/2020",
    "31.12.2020",
    "12/31/20",
    "31 Dec 2020",
    "31-DEC-20",
    "December 31, 2020",
    "Dec. 31, 2020",
  ])("%s", async (cell) => {
    const values = [day("2020-12-31")];
    expect(await readColumn([cell])).toMatchObject({ type: "date", values, notes: [] });
  });

  test.each([
    ["2020-12-31T18:30:15Z", "2020-12-31T18:30:15Z"],
    ["2020-12-31 18:30", "2020-12-31T18:30:00Z"],
    ["2020-12-31T01:30:15.25+02:00", "2020-12-30T23:30:15.250Z"],
    ["12/31/2020 12:05:00 AM", "2020-12-31T00:05:00Z"],
    ["12/31/2020, 6:05 pm", "2020-12-31T18:05:00Z"],
    ["1969-07", "1969-07-01"],
  ])("%s is %s", async (cell, iso) => {
    expect((await readColumn([cell])).values[0]).toBeCloseTo(day(iso), 9);
  });

  test.each(["2021-02-29", "18.00.00", "1.2.10", "2020-12-31 25:00"])(
    "%s is not one",
    async (cell) => {
      expect((await readColumn([cell])).type).toBe("category");
    },
  );

  test("whose day and month cannot be told apart have a note, until the order is given", async () => {
    const guessed = await readColumn(["01/02/2020"]);
    expect(guessed).toMatchObject({ values: [day("2020-01-02")], notes: ["ambiguous-date"] });
    expect(guessed.table.notes[0].message).toContain('set dateOrder to "dmy"');
    const given = await readColumn(["01/02/2020"], { dateOrder: "dmy" });
    expect(given).toMatchObject({ values: [day("2020-02-01")], notes: [] });
  });

  test("follow the other columns", async () => {
    expect((await read("a,b / 01/02/2020,31/12/2020")).cells.a).toEqual([day("2020-02-01")]);
  });
});

test.each([
  [{ delimeter: ";" }, "unknown-option", 'Did you mean "delimiter"?'],
  [{ delimiter: ";;" }, "bad-option", "delimiter"],
  [{ decimal: "comma" }, "bad-option", "decimal"],
  [{ header: "yes" }, "bad-option", "header"],
  [{ skipLines: -1 }, "bad-option", "skipLines"],
  [{ skipLines: 9 }, "empty-file", "skipLines"],
  [{ missing: "NA" }, "bad-option", "missing"],
  [{ encoding: "utf-9" }, "bad-option", "utf-9"],
  [{ types: { city: "string" } }, "bad-option", '"category"'],
  [{ types: { citty: "text" } }, "unknown-column", 'Did you mean "city"?'],
  [{ types: { city: "number" } }, "wrong-type", 'Line 2, column "city": "Oslo"'],
])("the options %j are refused", async (options, code, words) => {
  const error = await failure(() => read("city,y / Oslo,1", options));
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("long columns of ids come back whole, and ids that differ in one byte stay apart", async () => {
  const { below } = seeded(5);
  const cells = Array.from({ length: 90_000 }, () => {
    const letters = Array.from({ length: 1 + below(26) }, () => "k");
    for (let change = 0; change < 2; change++)
      letters[below(letters.length)] = "bcdefghjlmpqrstvwxyzBCDEFGHJ"[below(28)];
    return letters.join("");
  });
  const { values, table } = await readColumn(cells, { types: { x: "text" } });
  expect(values).toEqual(cells);
  expect(table.distribution("x").distinct).toBe(new Set(cells).size);
});

test("rows that might be totals keep their place among the rest", async () => {
  const { below } = seeded(6);
  const names = Array.from({ length: 1000 }, (_, row) =>
    below(9) ? `shop ${row}` : `Total: ${row}`,
  );
  const { table } = await read(
    ["name,x", ...names.map((name, row) => `${name},${row}`)].join("\n"),
  );
  expect(table.values("name")).toEqual(names);
  expect(table.values("x")).toEqual(names.map((_, row) => row));
});
