// Runs every snippet of docs/exports.md, in a folder that holds the data and the package.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { fit, readCsv } from "../../dist/index.js";
import { condaEnvironment } from "../../wasm/toolchain/conda.mjs";
import { examples } from "../support/manual.mjs";
import { mixedColumns } from "../support/tables.mjs";
import { csvOf, relativeGap, scoresOf } from "./exported.mjs";

const folder = mkdtempSync(join(tmpdir(), "featureboost-"));
afterAll(() => rmSync(folder, { recursive: true }));

const snippets = (language) => examples("docs/exports.md", language);

function run(program, flags, input) {
  const PATH = join(condaEnvironment("dask"), "bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, OMP_NUM_THREADS: "1" };
  return execFileSync(program, flags, { input, env, cwd: folder, encoding: "utf8" });
}

test("each example on exports gives the model's scores", async () => {
  const { a, count, city, bought } = mixedColumns({ missing: 0.1, steps: 4 });
  const opened = a.map((week) => new Date(Date.UTC(2020, 0, 7 * week)).toISOString().slice(0, 10));
  const loans = csvOf({ late_payments: count, city, opened, default: bought });
  writeFileSync(join(folder, "loans.csv"), loans);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(process.cwd(), join(folder, "node_modules", "featureboost"));
  const table = await readCsv(loans);
  const ours = scoresOf(
    await fit(table, { target: "default", boosts: { late_payments: 0.3 } }),
    table,
  );

  run(process.execPath, ["--input-type=module"], snippets("js").join("\n"));
  const served = snippets("python").map((code) => JSON.parse(run("python", [], code)));
  expect(served.map((scores) => relativeGap(scores, ours) < 1e-5)).toEqual([true, true]);

  const retrained = snippets("sh").map((command) => {
    rmSync(join(folder, "scores.csv"), { force: true });
    run("sh", ["-c", command]);
    return readFileSync(join(folder, "scores.csv"), "utf8").trim().split("\n").slice(1).map(Number);
  });
  expect(retrained.map((scores) => relativeGap(scores, ours) < 0.2)).toEqual([true, true]);
});
