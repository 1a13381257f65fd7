// Bundles the element into dist/featureboost.js, and the page around it into dist/index.html.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gluePath, smallestWasmBase64 } from "../wasm/toolchain/compiled.mjs";
import { root } from "../wasm/toolchain/shell.mjs";
import { bundle } from "./bundle.mjs";
import { favicon, inlineScript, interFace } from "./inline.mjs";
import { realSamples } from "./samples/real.mjs";

// The worker has the API without its WebAssembly, which the page compiles once for all workers.
const worker = await bundle(
  "web/worker/main.ts",
  { REAL_SAMPLES: realSamples() },
  {
    featureboost: join(root, "wasm", "api", "index.ts"),
    "compiled:glue": gluePath,
    "./instantiate.js": join(root, "web", "worker", "instantiate.ts"),
  },
);
const element = await bundle("web/element/feature-boost.ts", {
  WORKER_SOURCE: worker,
  WASM_BASE64: await smallestWasmBase64(),
});
// The byte-order mark says UTF-8, which a browser would otherwise take from the host page.
const script = `\uFEFF${element}`;
writeFileSync(join(root, "dist", "featureboost.js"), script);
copyFileSync(join(root, "web", "element", "public.d.ts"), join(root, "dist", "featureboost.d.ts"));

const styles = ["styles/colours.css", "page/page.css", "page/share.css"].map((path) =>
  readFileSync(join(root, "web", path), "utf8"),
);
const inlined = {
  '<link rel="icon" href="favicon.svg">': favicon,
  '<link rel="stylesheet" href="page.css">': `<style>${interFace()}${styles.join("")}</style>`,
  '<script src="featureboost.js"></script>': inlineScript(element),
  '<script src="main.js"></script>': inlineScript(await bundle("web/page/main.ts", {})),
};
let page = readFileSync(join(root, "web", "page", "index.html"), "utf8");
for (const [tag, content] of Object.entries(inlined)) page = page.replace(tag, () => content);
writeFileSync(join(root, "dist", "index.html"), page);

console.log(`dist/featureboost.js is ${(gzipSync(script).length / 1000).toFixed(1)} KB gzipped.`);
