// Checks every source and test file. With --fix it formats them instead.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { condaEnvironment } from "./conda.mjs";
import { installToolchain } from "./emscripten.mjs";
import { root, run } from "./shell.mjs";

/**
 * @param {...string} patterns
 * @returns {string[]}
 */
function projectFiles(...patterns) {
  const list = ["ls-files", "--cached", "--others", "--exclude-standard", ...patterns];
  const names = execFileSync("git", list, { cwd: root, encoding: "utf8" }).split("\n");
  return names.filter((name) => name && existsSync(join(root, name)));
}

// Formatters change their output between versions, so these always come from conda-forge.
const ruff = join(condaEnvironment("ruff"), "bin", "ruff");
const { buildFolder, env } = installToolchain();
const cpp = projectFiles("*.cpp", "*.hpp");

if (process.argv.includes("--fix")) {
  run("clang-format", ["-i", ...cpp], env);
  run(ruff, ["format", "tests"]);
  run("npx", ["biome", "check", "--write"]);
} else {
  run("clang-format", ["--dry-run", "--Werror", ...cpp], env);
  run("npx", ["biome", "ci", "--error-on-warnings"]);
  run("npx", ["tsc"]);
  run(ruff, ["check", "tests"]);
  run(ruff, ["format", "--check", "tests"]);
  // clang-tidy is not Emscripten's driver, so it must be told the flags that the driver adds.
  const driverFlags = execFileSync("em++", ["--cflags", "-msimd128", "-msse2"], {
    env: { ...process.env, ...env },
    encoding: "utf8",
  })
    .trim()
    .split(/\s+/)
    .map((flag) => `-extra-arg=${flag}`);
  run("run-clang-tidy", ["-quiet", "-p", buildFolder, ...driverFlags], env);
}
