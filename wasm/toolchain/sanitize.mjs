// Runs the core's tests natively, where the sanitizers see faults that WebAssembly hides.

import { join } from "node:path";
import { buildNative } from "./native.mjs";
import { run } from "./shell.mjs";

const { folder, env } = buildNative("sanitize", ["core_tests"]);
run(join(folder, "core_tests"), [], env);
