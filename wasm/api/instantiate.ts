// The element's workers are built with web/worker/instantiate.ts in this file's place.

import { wasmBytes } from "./wasm-bytes.js";

/** @internal */
export async function instantiate(imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
  return (await WebAssembly.instantiate(await wasmBytes(), imports)).instance;
}
