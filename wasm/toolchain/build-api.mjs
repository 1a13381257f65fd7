// Bundles the typed API, with the compiled core inside, into dist/index.js and its declarations.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "vite";
import { root, run } from "./shell.mjs";

const compiled = join(root, "build", "core");
// A server's compression does poorly on base64, so the bytes are compressed first.
const bytes = deflateSync(readFileSync(join(compiled, "core.wasm")), { level: 9 }).toString(
  "base64",
);

await build({
  root,
  configFile: false,
  logLevel: "warn",
  resolve: { alias: { "compiled:glue": join(compiled, "core.cjs") } },
  define: { WASM_BASE64: JSON.stringify(bytes) },
  build: {
    lib: { entry: "wasm/api/index.ts", formats: ["es"], fileName: "index" },
    target: "es2022",
    minify: false,
    emptyOutDir: false,
  },
});

const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
run(process.execPath, [tsc, "--project", "wasm/api"]);
writeFileSync(join(root, "dist", "index.d.ts"), 'export * from "./types/index.js";\n');
