import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { csvParseRows } from "d3-dsv";
import { afterAll, expect, test } from "vitest";
import { toPython } from "../../dist/index.js";
import { condaEnvironment } from "../../wasm/toolchain/conda.mjs";
import { mixedColumns } from "../support/tables.mjs";
import { csvOf, delivered, lint, scoresOf, trained } from "./exported.mjs";

const python = join(condaEnvironment("dask"), "bin", "python");
const folder = mkdtempSync(join(tmpdir(), "featureboost-"));
const settings = { cwd: folder, env: { ...process.env, OMP_NUM_THREADS: "1" } };
const columns = mixedColumns({ rows: 1200, missing: 0.1, steps: 16 });
writeFileSync(join(folder, "data.csv"), csvOf(columns));

const clusterScript = fileURLToPath(new URL("cluster.py", import.meta.url));
const cluster = spawn(python, [clusterScript], { ...settings, stdio: ["pipe", "pipe", "inherit"] });
const address = once(cluster.stdout, "data").then(([line]) => String(line).trim());

afterAll(async () => {
  cluster.stdin.end();
  await once(cluster, "exit");
  rmSync(folder, { recursive: true });
}, 60_000);

async function expectOurBoost(options, ...scheduler) {
  const baseline = await trained({ rounds: 30, ...options, boosts: {} }, columns);
  const { model, table } = await trained({ rounds: 30, ...options, boosts: { c: 1.5 } }, columns);
  const script = toPython(model, { engine: "dask" });
  lint(script);
  // Small chunks, so that groups straddle them.
  writeFileSync(join(folder, "train.py"), script.replace("100_000", "500"));
  await promisify(execFile)(python, ["train.py", "data.csv", "scores.csv", ...scheduler], settings);
  const theirs = csvParseRows(readFileSync(join(folder, "scores.csv"), "utf8"))
    .slice(1)
    .flat()
    .map(Number);
  const slope = (scores) => delivered(model, scoresOf(baseline.model, table), scores, columns.c);
  expect(Math.abs(slope(theirs) / slope(scoresOf(model, table)) - 1)).toBeLessThan(0.1);
}

test("with no address, the script starts a cluster of its own", async () => {
  await expectOurBoost({ target: "bought", weight: "weight" });
});

test.each([
  { target: "tier", monotone: { a: 1 } },
  { target: "grade", group: "query", loss: "lambdarank" },
  { target: "amount", loss: "absolute" },
])("two workers deliver our boost within 10%: %j", async (options) => {
  await expectOurBoost(options, await address);
});
