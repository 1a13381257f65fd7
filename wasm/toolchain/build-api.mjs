// Bundles the typed API, with the compiled core inside, into dist/index.js and its declarations.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { gluePath, noticesPointer, wasmBase64 } from "./compiled.mjs";
import { root, run } from "./shell.mjs";

await build({
  root,
  configFile: false,
  logLevel: "warn",
  resolve: { alias: { "compiled:glue": gluePath } },
  define: { WASM_BASE64: JSON.stringify(wasmBase64()) },
  build: {
    lib: { entry: "wasm/api/index.ts", formats: ["es"], fileName: "index" },
    target: "es2022",
    minify: false,
    emptyOutDir: false,
    rolldownOptions: { output: { postBanner: noticesPointer } },
  },
});

const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
run(process.execPath, [tsc, "--project", "wasm/api"]);
writeFileSync(join(root, "dist", "index.d.ts"), 'export * from "./types/index.js";\n');
