// The page's end of the worker, which starts when a figure first needs it.

import { wrap } from "comlink";
import type { Run } from "./worker.js";

function connect(): Run {
  const worker = new Worker(
    URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })),
  );
  // Comlink would wait for ever on a worker that never started.
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("Its worker could not start.")));
  });
  const remote = wrap<Run>(worker) as unknown as Run;
  return (name, settings) => Promise.race([remote(name, settings), failed]);
}

let connected: Run | undefined;

export const run: Run = (name, settings) => {
  connected ??= connect();
  return connected(name, settings);
};
