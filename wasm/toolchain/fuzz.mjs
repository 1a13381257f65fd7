// npm run fuzz [-- NAME... SECONDS]
//
// Runs libFuzzer on each tests/fuzz/NAME.cpp, by default on all of them for ten minutes each. A
// target starts from the files in tests/fuzz/NAME/ and the words in tests/fuzz/NAME.dict, where
// those exist. What it learns, and any input that fails, stays in the build folder.

import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { buildNative } from "./native.mjs";
import { root, run, stop } from "./shell.mjs";

const sources = join(root, "tests", "fuzz");
const known = readdirSync(sources)
  .filter((file) => file.endsWith(".cpp"))
  .map((file) => basename(file, ".cpp"));

const words = process.argv.slice(2);
const seconds = words.find((word) => /^\d+$/.test(word)) ?? "600";
const asked = words.filter((word) => word !== seconds);
for (const name of asked) {
  if (!known.includes(name))
    stop(`There is no fuzz target ${name}. Choose from: ${known.join(", ")}`);
}

for (const name of asked.length > 0 ? asked : known) {
  const { folder, env } = buildNative("fuzz", [`fuzz_${name}`]);
  const corpus = join(folder, `${name}-corpus`);
  mkdirSync(corpus, { recursive: true });
  const seeds = join(sources, name);
  const flags = [
    `-max_total_time=${seconds}`,
    "-timeout=10",
    `-artifact_prefix=${folder}/${name}-`,
  ];
  if (existsSync(`${seeds}.dict`)) flags.push(`-dict=${seeds}.dict`);
  run(join(folder, `fuzz_${name}`), [...flags, corpus, ...[seeds].filter(existsSync)], env);
}
