// The essay's fonts. Many machines have no font that can stretch a bracket or draw a large sum.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "d3-array";
import subsetFont from "subset-font";
import { root } from "../../wasm/toolchain/shell.mjs";
import { fontFace, interFace } from "../inline.mjs";

/**
 * @param {string} name
 * @param {string} file
 */
function packaged(name, file) {
  const folder = join(root, "node_modules", name);
  return {
    bytes: readFileSync(join(folder, "files", file)),
    licence: readFileSync(join(folder, "LICENSE"), "utf8"),
  };
}

// A browser draws a variable with one of Unicode's italic letters, and a root with the radical
// sign. The markup holds neither.
const implied = String.fromCodePoint(
  ...range(0x1d434, 0x1d468),
  ...range(0x1d6e2, 0x1d71c),
  0x210e,
  0x221a,
);

/**
 * @param {string} essay The maths font keeps only the characters that this needs.
 * @returns {Promise<string>} CSS
 */
export async function fontFaces(essay) {
  const text = ["normal", "italic"].map((style) =>
    fontFace({
      family: "STIX Two Text",
      ...packaged("@fontsource-variable/stix-two-text", `stix-two-text-latin-wght-${style}.woff2`),
      descriptors: `font-weight: 400 700; font-style: ${style};`,
    }),
  );
  const maths = packaged("@fontsource/stix-two-math", "stix-two-math-latin-400-normal.woff2");
  const bytes = await subsetFont(maths.bytes, essay + implied, { targetFormat: "woff2" });
  return [interFace(), ...text, fontFace({ ...maths, family: "STIX Two Math", bytes })].join("");
}
