// Builds the CMake target named on the command line, and copies it to build/core.

import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { installToolchain } from "./emscripten.mjs";
import { root, run } from "./shell.mjs";

const target = process.argv[2] ?? "core";
const { buildFolder, headers, env } = installToolchain();

if (!existsSync(join(buildFolder, "build.ninja"))) {
  console.log("The first build also compiles Emscripten's system libraries, which takes minutes.");
  const settings = ["-G", "Ninja", `-DCMAKE_INCLUDE_PATH=${headers}`];
  run("emcmake", ["cmake", "-S", root, "-B", buildFolder, ...settings], env);
}
run("cmake", ["--build", buildFolder, "--target", target], env);

const output = join(root, "build", "core");
mkdirSync(output, { recursive: true });
copyFileSync(join(buildFolder, `${target}.js`), join(output, `${target}.cjs`));
if (target === "core") copyFileSync(join(buildFolder, "core.wasm"), join(output, "core.wasm"));
