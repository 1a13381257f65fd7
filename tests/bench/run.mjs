// Runs the suites named on the command line. Tables go to stdout, and progress to stderr.

import { cpus } from "node:os";
import { stopNative } from "./native.mjs";
import { refuse, settings } from "./settings.mjs";

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
if (settings.quick) console.log("A quick run: inputs are smaller than the tables say.");

let caseCount = 0;
for (const name of settings.suites) caseCount += await (await import(`./${name}.mjs`)).run();
stopNative();
if (caseCount === 0) refuse(`No case of ${settings.suites.join(", ")} matches ${settings.only}.`);
