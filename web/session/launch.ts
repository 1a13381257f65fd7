// Compiles the core and starts workers, either of which a page's security policy can forbid.

import type { Note } from "featureboost";
import { wasmBytes } from "../../wasm/api/wasm-bytes.js";

declare const trustedTypes:
  | { createPolicy(name: string, rules: object): { createScriptURL(url: string): string } }
  | undefined;

let module: Promise<WebAssembly.Module> | undefined;
let workerUrl: string | undefined;

export function compiled(): Promise<WebAssembly.Module> {
  // WebKit applies a policy only on instantiating, so that is tried with an empty module.
  module ??= Promise.all([
    wasmBytes().then(WebAssembly.compile),
    WebAssembly.instantiate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)),
  ]).then(([core]) => core);
  return module;
}

export function newWorker(): Worker {
  if (!workerUrl) {
    const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    workerUrl =
      typeof trustedTypes === "undefined"
        ? url
        : trustedTypes
            .createPolicy("featureboost", { createScriptURL: () => url })
            .createScriptURL("");
  }
  return new Worker(workerUrl);
}

/** `error` is what compiling the core threw, if anything. */
export function launchFailure(error: unknown, workerRefused: boolean): Note {
  if (error && !/CSP|Content.Security/i.test(String(error))) {
    return { code: "blocked", message: `FeatureBoost needs a newer browser. (${error})` };
  }
  const needs = [
    error && "'wasm-unsafe-eval' to script-src",
    workerRefused && (workerUrl ? "blob: to worker-src" : "featureboost to trusted-types"),
  ];
  const remedy = `Add ${needs.filter(Boolean).join(", and ")}.`;
  return {
    code: "blocked",
    message: `This page’s Content Security Policy does not let FeatureBoost run. ${remedy}`,
  };
}
