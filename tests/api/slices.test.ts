import { expect, test } from "vitest";
import { compare, fit, fromColumns } from "../../dist/index.js";
import { features, mixedColumns } from "../support/tables.mjs";

const columns = mixedColumns({ rows: 20000 });
const options = { target: "bought", features, rounds: 300, boosts: { a: 0.1 } };

test("progress rises to 1 over several slices", async () => {
  const seen = [];
  await compare(await fromColumns(columns), {
    ...options,
    onProgress: (fraction) => seen.push(fraction),
  });
  expect(seen.some((fraction) => fraction > 0 && fraction < 1)).toBe(true);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(1);
});

test.each(["gradient-trees", "svm"])(
  "a cancelled %s fit leaves nothing half done for the next",
  async (model) => {
    const table = await fromColumns(columns);
    const controller = new AbortController();
    const cancelled = fit(table, {
      ...options,
      model,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    await expect(cancelled).rejects.toMatchObject({ name: "AbortError" });
    const fresh = await fit(await fromColumns(columns), { ...options, model });
    expect((await fit(table, { ...options, model })).toJSON()).toEqual(fresh.toJSON());
  },
);

test("a timer can cancel, because training yields to the event loop", async () => {
  const endless = { ...options, rounds: 10000, signal: AbortSignal.timeout(20) };
  await expect(fit(await fromColumns(columns), endless)).rejects.toMatchObject({
    name: "TimeoutError",
  });
});

test("fits that overlap on one table, even a disposed one, give what they give alone", async () => {
  const all = [
    options,
    { ...options, model: "logistic" },
    { ...options, target: "amount", rounds: 50 },
  ];
  const table = await fromColumns(columns);
  const together = all.map((each) => fit(table, each));
  await new Promise((resolve) => setTimeout(resolve));
  table.dispose();
  for (const [index, model] of (await Promise.all(together)).entries()) {
    expect(model.toJSON()).toEqual((await fit(await fromColumns(columns), all[index])).toJSON());
  }
});
