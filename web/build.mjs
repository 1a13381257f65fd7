// Bundles the element into dist/featureboost.js, and the page around it into dist/index.html.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { root } from "../wasm/toolchain/shell.mjs";
import { realSamples } from "./samples/real.mjs";

/**
 * One classic script, which unlike a module runs from file:// and in sandboxed frames.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @returns {Promise<string>}
 */
async function bundle(entry, constants) {
  const built = await build({
    root,
    configFile: false,
    logLevel: "warn",
    resolve: { alias: { featureboost: join(root, "dist", "index.js") } },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    build: {
      lib: { entry, formats: ["iife"], name: "featureboost" },
      target: "es2022",
      // Older targets rewrite light-dark() into a form that ignores the host's colour scheme.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      write: false,
    },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error(`${entry} gave no bundle.`);
  return result.output[0].code;
}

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
