// Pinned conda-forge environments, kept in the user's cache folder.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, findProgram, run, stop } from "./shell.mjs";

const environments = {
  toolchain: [
    "emscripten=4.0.9",
    "eigen=5.0.1",
    "doctest=2.5.2",
    "fast_float=8.1.0",
    "clang-tools=21.1.8",
    "cmake=4.4",
    "ninja=1.13",
    "nodejs=20",
  ],
  peers: [
    "python=3.13",
    "py-xgboost=3.4.2=cpu*",
    "lightgbm=4.7.0=cpu*",
    "scikit-learn=1.9.1",
    "pandas",
  ],
  dask: ["python=3.13", "py-xgboost=3.4.2=cpu*", "pandas", "pyarrow", "dask-core", "distributed"],
  ruff: ["ruff=0.16.9"],
  geckodriver: ["geckodriver=0.37.1"],
};

export const condaTool = findProgram("micromamba", "mamba", "conda");

/**
 * Creates the environment unless it exists, and returns its folder.
 * @param {keyof typeof environments} name
 * @returns {string}
 */
export function condaEnvironment(name) {
  const packages = environments[name];
  const pins = createHash("sha256").update(packages.join()).digest("hex").slice(0, 8);
  const prefix = join(cacheFolder, `${name}-${pins}`);
  const finished = join(prefix, ".finished");
  if (existsSync(finished)) return prefix;
  if (!condaTool) {
    stop(
      `This command takes ${packages.join(", ")} from conda-forge.\n` +
        "Put micromamba, mamba or conda on the PATH and run it again.",
    );
  }
  console.log(`Installing ${packages.join(", ")} in ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run(condaTool, ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...packages]);
  writeFileSync(finished, "");
  return prefix;
}

/**
 * A package's licence files. Conda leaves them in its download cache, which may be emptied, so they
 * are copied into the environment.
 * @param {string} prefix
 * @param {string} name
 * @returns {string[]}
 */
export function condaLicences(prefix, name) {
  const kept = join(prefix, "licences", name);
  if (!existsSync(kept)) {
    const records = join(prefix, "conda-meta");
    const record = readdirSync(records).find((file) => file.startsWith(`${name}-`)) ?? "";
    const { extracted_package_dir = "" } = JSON.parse(readFileSync(join(records, record), "utf8"));
    const cached = join(extracted_package_dir, "info", "licenses");
    if (!existsSync(cached)) return [];
    cpSync(cached, kept, { recursive: true });
  }
  return readdirSync(kept).map((file) => join(kept, file));
}
