import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { fromColumns, readCsv } from "../../dist/index.js";
import { watchMemory } from "../support/wasm-memory.mjs";
import { failure } from "./read-csv-outcome";

const slow = { timeout: 60_000 };
const growth = await watchMemory();

test("reading, failing and cancelling leave memory flat", slow, async () => {
  const text = `id,x,kind\n${Array.from({ length: 3000 }, (_, i) => `id-${i},${i / 7},k${i % 5}\n`).join("")}`;
  const cycle = async () => {
    (await readCsv(text)).dispose();
    await failure(() => readCsv(`${text}1,2,3,4`));
    await failure(() =>
      fromColumns({ x: new Float64Array(9000).map((_, i) => i / 7), y: Array(9000).fill(true) }),
    );
    const controller = new AbortController();
    const cancelled = readCsv(text, { signal: controller.signal });
    controller.abort();
    await expect(cancelled).rejects.toThrow();
  };
  await cycle();
  expect(
    await growth(async () => {
      for (let i = 0; i < 400; i++) await cycle();
    }),
  ).toBe(0);
});

test("a table that is dropped is freed by garbage collection", slow, async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const x = new Float64Array(250_000).map((_, i) => Math.sqrt(i));
  const grown = await growth(async () => {
    for (let i = 0; i < 40; i++) {
      await fromColumns({ x });
      collect();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  expect(grown).toBeLessThan(5 * x.byteLength);
});

test("a table of zeros and ones is smaller than its file", slow, async () => {
  const header = Array.from({ length: 20 }, (_, i) => `c${i}`);
  const text = `${header}\n${`${"0,1,".repeat(9)}1,0\n${"1,0,".repeat(9)}0,1\n`.repeat(500_000)}`;
  const grown = await growth(() => readCsv(text));
  expect(grown).toBeGreaterThan(0);
  expect(grown).toBeLessThan(text.length);
});
