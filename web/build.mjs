// Bundles the element into dist/featureboost.js, and the page around it into dist/index.html.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gluePath, noticesPointer, smallestWasmBase64 } from "../wasm/toolchain/compiled.mjs";
import { coreNotices } from "../wasm/toolchain/core-notices.mjs";
import { root } from "../wasm/toolchain/shell.mjs";
import { bundle } from "./bundle.mjs";
import { favicon, inlineScript, inter, interFace } from "./inline.mjs";
import { noticesElement, noticesText, packageNotice, sampleNotices } from "./notices.mjs";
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
  WORKER_SOURCE: worker.code,
  WASM_BASE64: await smallestWasmBase64(),
});
// The byte-order mark says UTF-8, which a browser would otherwise take from the host page.
const script = `\uFEFF${noticesPointer}\n${element.code}`;
writeFileSync(join(root, "dist", "featureboost.js"), script);
copyFileSync(join(root, "web", "element", "public.d.ts"), join(root, "dist", "featureboost.d.ts"));

// dist/index.js holds nothing that the worker does not.
const notices = [...element.notices, ...worker.notices, ...coreNotices(), ...sampleNotices];
writeFileSync(join(root, "dist", "THIRD-PARTY-NOTICES.txt"), noticesText(notices));

const main = await bundle("web/page/main.ts", {});
const styles = ["styles/colours.css", "page/page.css", "page/share.css"].map((path) =>
  readFileSync(join(root, "web", path), "utf8"),
);
const inlined = {
  '<link rel="icon" href="favicon.svg">': favicon,
  '<link rel="stylesheet" href="page.css">': `<style>${interFace()}${styles.join("")}</style>`,
  '<script src="featureboost.js"></script>': inlineScript(element.code),
  '<script src="main.js"></script>': inlineScript(main.code),
  "<!-- notices -->": noticesElement([...notices, ...main.notices, packageNotice(inter)]),
};
let page = readFileSync(join(root, "web", "page", "index.html"), "utf8");
for (const [tag, content] of Object.entries(inlined)) page = page.replace(tag, () => content);
writeFileSync(join(root, "dist", "index.html"), page);

console.log(`dist/featureboost.js is ${(gzipSync(script).length / 1000).toFixed(1)} KB gzipped.`);
