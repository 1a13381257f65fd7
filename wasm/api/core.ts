// Starts the WebAssembly core on first use, and unwraps what it returns.

import start from "compiled:glue";
import { FeatureBoostError, type Note } from "./error.js";

export type Outcome<T> = { value: T; error?: undefined } | { error: Note };

/** An object in WASM memory. */
export interface Handle {
  delete(): void;
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if (outcome.error) throw new FeatureBoostError(outcome.error);
  return outcome.value;
}

function wasmBytes(): Promise<ArrayBuffer> {
  const text = atob(WASM_BASE64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}

let core: Promise<unknown> | undefined;

/** Each module names the part of the bindings that it calls. */
export function loadCore<Bindings>(): Promise<Bindings> {
  core ??= new Promise((resolve, reject) => {
    start({
      instantiateWasm(imports, receive) {
        wasmBytes()
          .then((bytes) => WebAssembly.instantiate(bytes, imports))
          .then(({ instance }) => receive(instance))
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return core as Promise<Bindings>;
}
