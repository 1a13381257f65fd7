// What bundles take from the compiled core. Its bytes are deflated before they become base64, on
// which a server's compression does poorly.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { cacheFolder, root } from "./shell.mjs";

/** Heads each script that is published. */
export const noticesPointer = "/*! Contains others' work: see THIRD-PARTY-NOTICES.txt. */";

export const gluePath = join(root, "build", "core", "core.cjs");
const wasmPath = join(root, "build", "core", "core.wasm");

/** @returns {string} */
export function wasmBase64() {
  return deflateSync(readFileSync(wasmPath), { level: 9 }).toString("base64");
}

/**
 * Zopfli's output is 5% smaller but takes seconds, so it is kept until the core changes.
 * @returns {Promise<string>}
 */
export async function smallestWasmBase64() {
  const bytes = readFileSync(wasmPath);
  const digest = createHash("sha256").update(bytes).digest("hex");
  const kept = join(cacheFolder, "core.base64");
  const [keptFor, keptText] = existsSync(kept) ? readFileSync(kept, "utf8").split("\n") : [];
  if (keptFor === digest && keptText) return keptText;
  const deflated = await zopfli.zlibAsync(bytes, { numiterations: 15, blocksplittingmax: 0 });
  const text = Buffer.from(deflated).toString("base64");
  // Another build may be reading it.
  mkdirSync(cacheFolder, { recursive: true });
  writeFileSync(`${kept}.${process.pid}`, `${digest}\n${text}`);
  renameSync(`${kept}.${process.pid}`, kept);
  return text;
}
