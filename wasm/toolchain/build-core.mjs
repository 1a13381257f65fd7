// Builds the CMake targets named on the command line, and copies them to build/core.

import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { installToolchain } from "./emscripten.mjs";
import { root, run } from "./shell.mjs";

const targets = process.argv.slice(2);
const { buildFolder, headers, env } = installToolchain();

if (!existsSync(join(buildFolder, "build.ninja"))) {
  console.log("The first build also compiles Emscripten's system libraries, which takes minutes.");
  const settings = ["-G", "Ninja", `-DCMAKE_INCLUDE_PATH=${headers}`];
  run("emcmake", ["cmake", "-S", root, "-B", buildFolder, ...settings], env);
}
run("cmake", ["--build", buildFolder, "--target", ...targets], env);

const output = join(root, "build", "core");
mkdirSync(output, { recursive: true });
for (const target of targets) {
  copyFileSync(join(buildFolder, `${target}.js`), join(output, `${target}.cjs`));
  copyFileSync(join(buildFolder, `${target}.wasm`), join(output, `${target}.wasm`));
}
