// Starts the WebAssembly core on first use, and unwraps what it returns.

import start from "compiled:glue";
import { FeatureBoostError, type Note } from "./error.js";
import { instantiate } from "./instantiate.js";
import { readTape } from "./tape.js";

/** What the core returns in place of throwing. */
export class Failure {
  constructor(readonly note: Note) {}
}

export type Outcome<T> = T | Failure;

/** An object in WASM memory. */
export interface Handle {
  delete(): void;
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if (outcome instanceof Failure) throw new FeatureBoostError(outcome.note);
  return outcome;
}

let core: Promise<unknown> | undefined;

/** Each module names the part of the bindings that it calls. */
export function loadCore<Bindings>(): Promise<Bindings> {
  core ??= new Promise((resolve, reject) => {
    start({
      Failure,
      readTape,
      instantiateWasm(imports, receive) {
        instantiate(imports).then(receive).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return core as Promise<Bindings>;
}
