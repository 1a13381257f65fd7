// Checks every source and test file. With --fix it formats them instead.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { condaEnvironment } from "./conda.mjs";
import { installToolchain } from "./emscripten.mjs";
import { root, run, stop } from "./shell.mjs";

/**
 * @param {...string} patterns
 * @returns {string[]}
 */
function projectFiles(...patterns) {
  const list = ["ls-files", "--cached", "--others", "--exclude-standard", ...patterns];
  const names = execFileSync("git", list, { cwd: root, encoding: "utf8" }).split("\n");
  return names.filter((name) => name && existsSync(join(root, name)));
}

/**
 * Writes clang-tidy's list of commands, and returns its folder. CMake's own list will not do: it
 * lacks the fuzz targets, and the flags that Emscripten's driver adds.
 * @param {string[]} files
 * @param {string} buildFolder
 * @param {NodeJS.ProcessEnv} env
 * @returns {string}
 */
function tidyDatabase(files, buildFolder, env) {
  const cache = execFileSync("em-config", ["CACHE"], {
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  const flags = [
    ...["-std=c++20", "--target=wasm32-unknown-emscripten", "-msimd128", "-DEIGEN_NO_IO"],
    ...[`--sysroot=${cache.trim()}/sysroot`, "-iwithsysroot/include/compat"],
    ...["-Icore", "-Itests/core", `-isystem${buildFolder}/include`],
  ];
  const commands = files
    .filter((file) => file.endsWith(".cpp"))
    .map((file) => ({ directory: root, file, arguments: ["clang++", ...flags, file] }));
  const folder = join(root, "build", "tidy");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "compile_commands.json"), JSON.stringify(commands));
  return folder;
}

/**
 * Two classes of one name link without complaint, and one then gets the other's destructor.
 * @param {string[]} headers
 * @returns {void}
 */
function checkClassNames(headers) {
  /** @type {Map<string | undefined, string>} */
  const homes = new Map();
  for (const header of headers) {
    for (const [, name] of readFileSync(join(root, header), "utf8").matchAll(
      /^(?:class|struct) (\w+) [{:]/gm,
    )) {
      if (homes.has(name)) stop(`${name} is defined in both ${homes.get(name)} and ${header}.`);
      homes.set(name, header);
    }
  }
}

// Formatters change their output between versions, so these always come from conda-forge.
const ruff = join(condaEnvironment("ruff"), "bin", "ruff");
const { buildFolder, env } = installToolchain();
const cpp = projectFiles("*.cpp", "*.hpp");
const python = ["--config", "tests/ruff.toml", ...projectFiles("*.py")];

if (process.argv.includes("--fix")) {
  run("clang-format", ["-i", ...cpp], env);
  run(ruff, ["format", ...python]);
  run("npx", ["biome", "check", "--write"]);
} else {
  checkClassNames(projectFiles("*.hpp"));
  run("clang-format", ["--dry-run", "--Werror", ...cpp], env);
  run("npx", ["biome", "ci", "--error-on-warnings"]);
  run("npx", ["tsc"]);
  run(ruff, ["check", ...python]);
  run(ruff, ["format", "--check", ...python]);
  run("run-clang-tidy", ["-quiet", "-p", tidyDatabase(cpp, buildFolder, env)], env);
}
