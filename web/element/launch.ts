// Compiles the core and starts workers, either of which a page's security policy can forbid.

import type { Note } from "featureboost";
import { wasmBytes } from "../../wasm/api/wasm-bytes.js";

declare const trustedTypes:
  | { createPolicy(name: string, rules: object): { createScriptURL(url: string): string } }
  | undefined;

/** Begun as the script loads, so that it is ready by the time that a worker is. */
export const compiled = wasmBytes().then(WebAssembly.compile);

const compileError: Promise<unknown> = compiled.then(
  () => undefined,
  (error) => error,
);

let workerUrl: string | undefined;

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

/** Why a worker could not be started, or not be given the core. */
export async function launchFailure(workerRefused: boolean): Promise<Note> {
  const error = await compileError;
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
