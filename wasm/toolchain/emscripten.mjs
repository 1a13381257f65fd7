// Chooses the C++ toolchain and installs it: conda-forge's where a conda tool exists, else the system's.

import { realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { aptInstall, hasApt } from "./apt.mjs";
import { condaEnvironment, condaLicences, condaTool } from "./conda.mjs";
import { findProgram, root, stop } from "./shell.mjs";

/**
 * @typedef {object} Toolchain
 * @property {string} buildFolder CMake's folder. Each route has its own.
 * @property {string} headers The folder that holds Eigen, doctest and fast_float.
 * @property {NodeJS.ProcessEnv} env What Emscripten, CMake and Ninja need in their environment.
 * @property {Record<import("./core-notices.mjs").CoreLibrary, string[]>} licences Their files.
 */

/**
 * @param {string} program One of Emscripten's, or a link to it.
 * @returns {Pick<Toolchain["licences"], "emscripten" | "musl" | "llvm">}
 */
function runtimeLicences(program) {
  const folder = dirname(realpathSync(program));
  return {
    emscripten: [join(folder, "LICENSE")],
    musl: [join(folder, "system", "lib", "libc", "musl", "COPYRIGHT")],
    llvm: [join(folder, "system", "lib", "libcxx", "LICENSE.TXT")],
  };
}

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
    licences: {
      ...runtimeLicences(join(prefix, "bin", "emcc")),
      eigen: condaLicences(prefix, "eigen"),
      fast_float: condaLicences(prefix, "fast_float"),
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
  // Debian moves a package's licences into one file, which cites the common ones.
  const ofRuntime = [
    "/usr/share/doc/emscripten/copyright",
    "/usr/share/common-licenses/Apache-2.0",
  ];
  return {
    buildFolder: join(root, "build", "system"),
    headers: "/usr/include",
    // Debian's Emscripten loads its JavaScript parser from Debian's own module folder.
    env: { NODE_PATH: "/usr/share/nodejs" },
    licences: {
      ...(hasApt
        ? { emscripten: ofRuntime, musl: ofRuntime, llvm: ofRuntime }
        : runtimeLicences(findProgram("emcmake") ?? "")),
      eigen: ["/usr/share/doc/libeigen3-dev/copyright", "/usr/share/common-licenses/MPL-2.0"],
      fast_float: ["/usr/share/doc/libfast-float-dev/copyright"],
    },
  };
}

/** @returns {Toolchain} */
export function installToolchain() {
  return condaTool ? condaToolchain() : systemToolchain();
}
