// Serves dist on loopback, on a free port.

import { preview } from "vite";
import { root } from "../wasm/toolchain/shell.mjs";

const server = await preview({
  root,
  configFile: false,
  appType: "mpa",
  preview: { host: "127.0.0.1", port: 4173, strictPort: false },
});
console.log(`FeatureBoost is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it).`);
