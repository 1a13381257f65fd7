// Least squares is exact in both programs, so equal scores mean that every cell was read alike.

import { afterAll, expect, test } from "vitest";
import { fit, loadModel, readCsv, toPython } from "../../dist/index.js";
import { startPython } from "../support/python.mjs";
import { relativeGap, scoresOf } from "./exported.mjs";

const python = startPython(new URL("exports.py", import.meta.url));
afterAll(python.close);

/** A file whose column x takes these cells in turn. */
function file(cells, { delimiter = ",", header = ["x", "z", "y"], y = (i) => (i * i) % 13 } = {}) {
  const rows = Array.from({ length: 60 }, (_, i) => [cells[i % cells.length], i % 7, y(i)]);
  return [...(header ? [header] : []), ...rows].map((row) => `${row.join(delimiter)}\n`).join("");
}

const semicolons = { delimiter: ";" };
const plain = file([1, 2.5, 4]);

async function run(text, { reading, bytes, codec, withDialect = true, ...options } = {}) {
  const table = await readCsv(bytes ?? text, reading);
  const model = await fit(table, { model: "least-squares", target: "y", ...options });
  // A model whose table was built from columns is saved with no dialect.
  const saved = { ...model.toJSON(), ...(!withDialect && { dialect: undefined }) };
  const script = toPython(await loadModel(JSON.stringify(saved)));
  const theirs = await python.call("script_scores", { script, text, encoding: codec ?? "utf-8" });
  return { ...theirs, ours: scoresOf(model, table) };
}

const accented = file(["café", "€uro", "thé"]);
const chinese = file(["台北", "高雄", "台中"]);

test.each([
  ["a byte-order mark and Windows line ends", `\uFEFF${plain.replaceAll("\n", "\r\n")}`],
  ["rows of stray commas", `${file([1, 2, 4], semicolons)};;,,,\n`],
  ["old Mac line ends", plain.replaceAll("\n", "\r")],
  [
    "padding, blank rows and trailing delimiters",
    file([1, 2, 4], { delimiter: " , " }).replaceAll("\n", ",,\n\n"),
  ],
  ["decimal commas", file(["1,5", "1.234,25", "-0,125"], semicolons)],
  [
    "a column with a decimal mark of its own",
    file(["1.5", "2.25"], { ...semicolons, y: (i) => `${i},5` }),
    { reading: { decimal: "," } },
  ],
  ["tabs, with no dialect", file([1, 2.5, ""], { delimiter: "\t" }), { withDialect: false }],
  [
    "decimal commas, with no dialect",
    file(["1,5", "NA", "2,25"], semicolons),
    { withDialect: false },
  ],
  ["money", file(['"$1,234.50"', "($5.00)", "$12", "7.25-"])],
  ["percentages", file(["12%", "7.5%", "-1%"])],
  ["units", file(["12 kg", "7 kg", "1 234 kg"])],
  ["a sep= line", `sep=;\n${file([1, 2, 4], semicolons)}`],
  [
    "a title, a comment, the header again and a total",
    `Sales\n\n${plain}# more\n${plain}Total,9,9\nSource: us\n`,
  ],
  ["no header", file([1, 2, 4], { header: null }), { target: "column3" }],
  ["blank and repeated names", file([1, 2, 4], { header: ["y", "", "y"] })],
  ["spellings of missing", file([1, "NA", 2, "n/a", "-", 5, "#DIV/0!", "None", "?", "inf"])],
  [
    "a number that means missing",
    file([1, -200, 2, "-200.0", 5]),
    { reading: { missing: ["-200"] } },
  ],
  ["a level spelled NA", file(["NA", "US", "DE", ""])],
  ["None as a level and NA as missing", file(["None", "Some", "NA", "Many"])],
  ["levels spelled in several ways", file(["New York", "new  york", "Inc", "INC.", "Oslo"])],
  ["codes", file(["007", "07", "7", "012"])],
  ["quoted line breaks", file(['"a\nb"', '"c, ""d"""', "e"])],
  [
    "ISO dates and times",
    file(["2020-01-02", "2020-03-04T06:00:00Z", "2020-02-03 12:30+02:00", "2020-05", ""]),
  ],
  ["day-first dates", file(["01/02/2020", "13/02/2020", "04/03/70"])],
  ["month-first dates", file(["01/02/2020", "02/13/2020 1:30 PM", "04/03/68"])],
  [
    "ambiguous dates",
    file(["01/02/2020", "03/02/2020", "04/07/2020"]),
    { reading: { dateOrder: "dmy" } },
  ],
  ["dates in words", file(["31 Dec 2020", '"Jan 5, 2021"', "3-Feb-21"])],
  ["rows with no target", file([1, 2, 4], { y: (i) => (i % 5 ? i : "NA") })],
  [
    "classes that are numbers",
    file([1, 2, 4], { y: (i) => ["1.0", "0", "1", "0.0", "1"][i % 5] }),
    { model: "logistic" },
  ],
  ["a group named NA", file(["NA", "US", "DE"]), { model: "rank-svm", group: "x" }],
  [
    "Windows-1252",
    accented,
    {
      reading: { encoding: "latin1" },
      codec: "cp1252",
      bytes: Buffer.from(accented.replaceAll("€", "\x80"), "latin1"),
    },
  ],
  [
    "UTF-16",
    `\uFEFF${chinese}`,
    {
      reading: { encoding: "utf-16le" },
      codec: "utf-16le",
      bytes: Buffer.from(`\uFEFF${chinese}`, "utf16le"),
    },
  ],
])("the script reads %s as we do", async (_, text, options = undefined) => {
  const { stopped, scores, ours } = await run(text, options);
  expect(stopped).toBeUndefined();
  expect(relativeGap(scores, ours)).toBeLessThan(1e-6);
});

test("the option dialect describes another file than the model's own", async () => {
  const table = await readCsv(plain);
  const model = await fit(table, { model: "least-squares", target: "y" });
  const text = `Sales\n${file([1, "2,5", 4], semicolons)}`;
  const script = toPython(model, { dialect: (await readCsv(text)).dialect });
  const { scores } = await python.call("script_scores", { script, text });
  expect(relativeGap(scores, scoresOf(model, table))).toBeLessThan(1e-6);
});

const strayAmong = (stray) => file([...Array(30).keys(), stray]);

test.each([
  ["a stray cell", strayAmong("about 5"), {}, /'x': cannot read 'about 5'.*MISSING/],
  ["a stray unit", strayAmong("5 million"), {}, /'x': cannot read '5 million'/],
  ["a row of units", plain.replace("\n", "\n(m),(kg),(s)\n"), {}, /cannot read '\(s\)'/],
  [
    "dates of unknown order",
    file(["01/02/2020", "03/02/2020"]),
    { withDialect: false },
    /two ways.*DATE_ORDER/,
  ],
  [
    "a title that it was not told of",
    `Sales\n${plain}`,
    { withDialect: false },
    /no column 'y'.*SKIP_LINES/,
  ],
  ["another encoding", accented, { codec: "cp1252" }, /Cannot read.*ENCODING/],
])("the script stops at %s, and says what to do", async (_, text, options, message) => {
  expect((await run(text, options)).stopped).toMatch(message);
});
