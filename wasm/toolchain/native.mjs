// Builds the core for this machine, under AddressSanitizer and UndefinedBehaviorSanitizer.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, hasApt } from "./apt.mjs";
import { condaTool } from "./conda.mjs";
import { installToolchain } from "./emscripten.mjs";
import { root, run } from "./shell.mjs";

/**
 * Builds CMake targets. Fuzzing has a folder of its own, because its instrumentation is slow.
 * @param {"sanitize" | "fuzz"} purpose
 * @param {readonly string[]} targets
 * @returns {{ folder: string, env: NodeJS.ProcessEnv }} Where the programs are, and what they need.
 */
export function buildNative(purpose, targets) {
  // conda-forge's Emscripten brings a native Clang and its sanitizers with it.
  const { buildFolder, headers, env } = installToolchain();
  if (!condaTool && hasApt) aptInstall(["clang", "libclang-rt-dev"]);

  const folder = `${buildFolder}-${purpose}`;
  if (!existsSync(join(folder, "build.ninja"))) {
    const settings = [
      "-DCMAKE_CXX_COMPILER=clang++",
      `-DCMAKE_INCLUDE_PATH=${headers}`,
      `-DFEATUREBOOST_FUZZ=${purpose === "fuzz"}`,
    ];
    run("cmake", ["-S", root, "-B", folder, "-G", "Ninja", ...settings], env);
  }
  run("cmake", ["--build", folder, "--target", ...targets], env);
  return { folder, env: { ...env, UBSAN_OPTIONS: "print_stacktrace=1" } };
}
