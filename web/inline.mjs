// Pieces of a page that is one file.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../wasm/toolchain/shell.mjs";

export const favicon = `<link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Crect x='2' y='18' width='9' height='12' fill='%233b6fb6'/%3E%3Cpath d='M21 1l10 13h-5.5v16h-9V14H11z' fill='%23e8590c'/%3E%3C/svg%3E">`;

/**
 * @param {string} code
 * @returns {string}
 */
export function inlineScript(code) {
  // Either of these would end or derail an inline script. They occur only in string literals.
  return `<script>${code.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
}

/**
 * A CSS rule that holds a WOFF2 font.
 * @param {{ family: string, bytes: Buffer, descriptors?: string }} font
 * @returns {string}
 */
export function fontFace({ family, bytes, descriptors = "" }) {
  const source = `url("data:font/woff2;base64,${bytes.toString("base64")}") format("woff2")`;
  return `@font-face { font-family: "${family}"; src: ${source}; ${descriptors} }\n`;
}

/**
 * @param {string} name A Fontsource package.
 * @param {string} file
 * @returns {Buffer}
 */
export function fontBytes(name, file) {
  return readFileSync(join(root, "node_modules", name, "files", file));
}

export const inter = "@fontsource-variable/inter";

/** @returns {string} */
export function interFace() {
  return fontFace({
    family: "Inter",
    bytes: fontBytes(inter, "inter-latin-wght-normal.woff2"),
    descriptors: "font-weight: 100 900;",
  });
}
