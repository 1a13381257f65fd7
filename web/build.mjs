// Bundles the element into dist/featureboost.js, and the page around it into dist/index.html.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../wasm/toolchain/shell.mjs";
import { bundle } from "./bundle.mjs";
import { realSamples } from "./samples/real.mjs";

const worker = await bundle("web/worker/main.ts", { REAL_SAMPLES: realSamples() });
const element = await bundle("web/element/feature-boost.ts", { WORKER_SOURCE: worker });
writeFileSync(join(root, "dist", "featureboost.js"), element);

const inter = join(root, "node_modules", "@fontsource-variable", "inter");
const font = readFileSync(join(inter, "files", "inter-latin-wght-normal.woff2"), "base64");
const styles = readFileSync(join(root, "web", "page", "page.css"), "utf8");
const licence = readFileSync(join(inter, "LICENSE"), "utf8");
// Either of these would end or derail an inline script. They occur only in string literals.
const script = element.replace(/<(?=\/script|!--)/gi, "\\x3C");

const page = readFileSync(join(root, "web", "page", "index.html"), "utf8")
  .replace(
    '<link rel="stylesheet" href="page.css">',
    () =>
      `<style>/* ${licence} */\n${styles.replace("inter.woff2", `data:font/woff2;base64,${font}`)}</style>`,
  )
  .replace('<script src="featureboost.js"></script>', () => `<script>${script}</script>`);
writeFileSync(join(root, "dist", "index.html"), page);

console.log(`dist/featureboost.js is ${Math.round(gzipSync(element).length / 1000)} KB gzipped.`);
