// Runs the benchmarks named on the command line, or all of them.

import { cpus } from "node:os";

const all = ["trees", "csv", "page"];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;

console.log(`${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted) {
  if (!all.includes(name)) throw new Error(`There is no benchmark "${name}". Choose from ${all}.`);
  console.log();
  await (await import(`./${name}.mjs`)).run();
}
