// The essay's fonts. Many machines have no font that can stretch a bracket or draw a large sum.

import { range } from "d3-array";
import subsetFont from "subset-font";
import { fontBytes, fontFace, inter, interFace } from "../inline.mjs";

const stixText = "@fontsource-variable/stix-two-text";
const stixMaths = "@fontsource/stix-two-math";

export const fontPackages = [inter, stixText, stixMaths];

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
      bytes: fontBytes(stixText, `stix-two-text-latin-wght-${style}.woff2`),
      descriptors: `font-weight: 400 700; font-style: ${style};`,
    }),
  );
  const maths = fontBytes(stixMaths, "stix-two-math-latin-400-normal.woff2");
  const bytes = await subsetFont(maths, essay + implied, { targetFormat: "woff2" });
  return [interFace(), ...text, fontFace({ family: "STIX Two Math", bytes })].join("");
}
