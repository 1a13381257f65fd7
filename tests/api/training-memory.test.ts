import { expect, test } from "vitest";
import { compare, fit, readCsv } from "../../dist/index.js";
import { features, linearModels, mixedColumns, treeModels } from "../support/tables.mjs";
import { watchMemory } from "../support/wasm-memory.mjs";

const growth = await watchMemory();

test("1,000 cycles of read, fit, cancel and fail leave memory flat", async () => {
  const columns = mixedColumns({ rows: 500, missing: 0.1, steps: 64 });
  const lines = columns.a.map((_, row) => Object.values(columns).map((values) => values[row]));
  const text = [Object.keys(columns), ...lines].join("\n");
  const models = [...linearModels, ...treeModels];

  const cycle = async (index) => {
    const table = await readCsv(text);
    const options = { ...models[index % models.length], features, rounds: 3, boosts: { a: 0.1 } };
    (await compare(table, options)).boosted.predict(table);
    const controller = new AbortController();
    const long = {
      target: "amount",
      rounds: 10000,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    };
    await expect(fit(table, long)).rejects.toMatchObject({ name: "AbortError" });
    await expect(fit(table, { ...options, monotone: { city: 1 } })).rejects.toMatchObject({
      code: "bad-option",
    });
    table.dispose();
  };
  const cycles = async (count) => {
    for (let index = 0; index < count; index++) await cycle(index);
  };
  await cycles(models.length);
  expect(await growth(() => cycles(1000))).toBe(0);
});
