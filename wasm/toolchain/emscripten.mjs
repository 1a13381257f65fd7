// Chooses the C++ toolchain and installs it: conda-forge's where a conda tool exists, else the system's.

import { delimiter, join } from "node:path";
import { aptInstall, hasApt } from "./apt.mjs";
import { condaEnvironment, condaTool } from "./conda.mjs";
import { findProgram, root, stop } from "./shell.mjs";

/**
 * @typedef {object} Toolchain
 * @property {string} buildFolder CMake's folder. Each route has its own.
 * @property {string} headers The folder that holds Eigen, doctest and fast_float.
 * @property {NodeJS.ProcessEnv} env What Emscripten, CMake and Ninja need in their environment.
 */

/** @returns {Toolchain} */
function condaToolchain() {
  const prefix = condaEnvironment("toolchain");
  return {
    buildFolder: join(root, "build", "conda"),
    headers: join(prefix, "include"),
    env: {
      PATH: join(prefix, "bin") + delimiter + process.env.PATH,
      // conda-forge's Binaryen is too old to link this Emscripten's optimised output.
      EM_BINARYEN_ROOT: join(root, "node_modules", "binaryen"),
    },
  };
}

/** @returns {Toolchain} */
function systemToolchain() {
  const libraries = ["libeigen3-dev", "doctest-dev", "libfast-float-dev"];
  if (hasApt) aptInstall(["emscripten", "cmake", "ninja-build", ...libraries]);
  if (!["emcmake", "cmake", "ninja"].every((name) => findProgram(name))) {
    stop(
      "FeatureBoost needs Emscripten to build. The simplest source is conda-forge, through micromamba.\n" +
        "Run this line, open a new terminal and try again:\n" +
        '  "$SHELL" <(curl -L https://micro.mamba.pm/install.sh)',
    );
  }
  return {
    buildFolder: join(root, "build", "system"),
    headers: "/usr/include",
    // Debian's Emscripten loads its JavaScript parser from Debian's own module folder.
    env: { NODE_PATH: "/usr/share/nodejs" },
  };
}

/** @returns {Toolchain} */
export function installToolchain() {
  return condaTool ? condaToolchain() : systemToolchain();
}
