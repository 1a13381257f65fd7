import { describe, expect, test } from "vitest";
import { readCsv } from "../../dist/index.js";
import { failure, read } from "./read-csv-outcome";

const utf8 = (text) => new TextEncoder().encode(text);

describe("every kind of source gives the same table, wherever its slices end", () => {
  // Rows of varying length, so that slices end inside characters, quotes and line ends.
  const notes = Array.from({ length: 120_000 }, (_, i) => `${"😀é漢".repeat(i % 4)}"\r\n${i}`);
  const rows = notes.map((note, i) => `${i},"${note.replace('"', '""')}"\r\n`);
  const text = `n,note\r\n${rows.join("")}`;
  const padded = utf8(`junk${text}junk`);

  test.each([
    ["string", text],
    ["Uint8Array", padded.subarray(4, -4)],
    ["ArrayBuffer", utf8(text).buffer],
    ["Blob", new Blob([text])],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le"), { encoding: "utf-16le" }],
  ])("%s", async (_, source, options?) => {
    const table = await readCsv(source, { ...options, types: { note: "text" } });
    expect(table.columns[0].name).toBe("n");
    expect(table.values("note").join()).toBe(notes.join());
  });
});

describe("bytes that are not UTF-8", () => {
  test.each([
    ["windows-1252", [0x63, 0x61, 0x66, 0xe9], "café"],
    ["big5", [0xa5, 0x78, 0xa5, 0x5f], "台北"],
    ["gbk", [0xb1, 0xb1, 0xbe, 0xa9], "北京"],
  ])("are refused until the encoding is given as %s", async (encoding, cell, expected) => {
    const bytes = new Uint8Array([...utf8("y,place\n1,"), ...cell]);
    expect((await failure(() => read(bytes))).code).toBe("encoding");
    const { cells, table } = await read(bytes, { encoding });
    expect(cells.place).toEqual([expected]);
    expect(table.dialect.encoding).toBe(encoding);
  });

  test.each(["\uFEFF", ""])("are refused in UTF-16, with or without a mark", async (mark) => {
    const error = await failure(() => read(Buffer.from(`${mark}x,y\n1,2\n`, "utf16le")));
    expect(error).toMatchObject({ code: "encoding", message: expect.stringContaining("utf-16le") });
  });

  test("are refused however late they come", async () => {
    const bytes = Buffer.concat([utf8(`x,y\n${"1,a\n".repeat(100_000)}2,`), Buffer.of(0xe9)]);
    expect((await failure(() => read(bytes))).code).toBe("encoding");
  });

  test("are named if they are a workbook", async () => {
    const error = await failure(() => read(Uint8Array.of(0x50, 0x4b, 3, 4, 0x14, 0, 0xff)));
    expect(error).toMatchObject({ code: "not-csv", message: expect.stringContaining(".xlsx") });
  });
});

describe("a long read", () => {
  const text = `x,y\n${"1.25,a\n".repeat(2_000_000)}`;

  test("reports rising progress that ends at 1", async () => {
    const fractions = [];
    await readCsv(text, { onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions.length).toBeGreaterThan(2);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  test("stops when it is cancelled, and the next one works", async () => {
    const controller = new AbortController();
    const fractions = [];
    const onProgress = (fraction) => {
      fractions.push(fraction);
      controller.abort("enough");
    };
    await expect(readCsv(text, { signal: controller.signal, onProgress })).rejects.toBe("enough");
    expect(fractions).toHaveLength(1);
    expect((await read("x / 1")).cells).toEqual({ x: [1] });
  });
});

describe("limits", () => {
  const wide = (count) =>
    `${Array.from({ length: count }, (_, i) => `c${i}`)}\n${Array(count).fill(1)}`;
  const megabyte = new Blob([new Uint8Array(2 ** 20)]);

  test.each([
    ["512 MB", () => new Blob(Array(513).fill(megabyte))],
    ["5,000,000 rows", () => `x\n${"1\n".repeat(5_000_001)}`],
    ["2,000 columns", () => wide(2001)],
    ["8 MB", () => `x,y\n1,${"a".repeat(9 * 2 ** 20)}`],
  ])("over %s is refused", { timeout: 30_000 }, async (limit, source) => {
    const error = await failure(() => readCsv(source()));
    expect(error).toMatchObject({ code: "too-large", message: expect.stringContaining(limit) });
  });

  test("2,000 columns are read, whatever delimiters trail them", async () => {
    const table = await readCsv(wide(2000).replace("\n", `${",".repeat(5000)}\n`));
    expect(table.columns).toHaveLength(2000);
  });
});

test("something that is not a file's contents is refused", async () => {
  expect((await failure(() => readCsv({ path: "a.csv" }))).code).toBe("bad-argument");
});
