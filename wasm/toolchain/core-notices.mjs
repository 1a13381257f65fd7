// The notices of the C++ libraries that are compiled into the core.

import { existsSync, readFileSync } from "node:fs";
import { installToolchain } from "./emscripten.mjs";

/**
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} text
 */

/** @typedef {keyof typeof libraries} CoreLibrary */

// Eigen's licence requires saying where its source is.
const libraries = {
  emscripten: ["Emscripten's runtime (MIT or NCSA)", "https://emscripten.org"],
  musl: ["musl (MIT)", "https://musl.libc.org"],
  llvm: [
    "libc++, libc++abi, libunwind and compiler-rt (Apache-2.0 WITH LLVM-exception)",
    "https://llvm.org",
  ],
  eigen: ["Eigen (MPL-2.0)", "https://gitlab.com/libeigen/eigen"],
  fast_float: ["fast_float (MIT)", "https://github.com/fastfloat/fast_float"],
};

/** @returns {Notice[]} */
export function coreNotices() {
  const { licences } = installToolchain();
  return Object.entries(libraries).map(([library, [name, source]]) => {
    const files = licences[/** @type {CoreLibrary} */ (library)].filter(existsSync);
    if (files.length === 0) {
      console.warn(`The licence of ${name} is not installed. Add it before publishing this build.`);
    }
    return {
      title: `${name}. Source: ${source}`,
      text: files.map((path) => readFileSync(path, "utf8")).join("\n") || "See its source.",
    };
  });
}
