// The worker's entry: runs tasks by ticket, so that the page can follow and cancel each one.

import { FeatureBoostError, type Note } from "featureboost";
import { readBlobsThroughPage } from "./blobs.js";
import { receiveModule } from "./instantiate.js";
import { release } from "./tables.js";
import { type Findings, type Run, type Tasks, tasks } from "./tasks.js";

export type Order =
  | { module: WebAssembly.Module }
  | { ticket: number; name: keyof Tasks; args: unknown[] }
  | { cancel: number }
  | { release: number };

/** Errors travel as values, because a thrown one would lose its code and place. */
type Reply = { value: unknown } | { failure: Note; fatal: boolean };

export type News = Reply | { progress: number } | { findings: Findings };

const progressMilliseconds = 50;

const running = new Map<number, AbortController>();

function replyTo(error: unknown): Reply {
  if (error instanceof FeatureBoostError) {
    const { code, message, column, line } = error;
    // WASM memory never shrinks, so only a new worker gives it back.
    return { failure: { code, message, column, line }, fatal: code === "out-of-memory" };
  }
  if (error instanceof DOMException) {
    const message = `The file could not be read. Choose it again. ${error.message}`;
    return { failure: { code: "unreadable", message }, fatal: false };
  }
  const message = `The work stopped, perhaps for lack of memory. Try fewer rows or columns. (${error})`;
  return { failure: { code: "crashed", message }, fatal: true };
}

async function perform(ticket: number, name: keyof Tasks, args: unknown[]): Promise<void> {
  const send = (news: News): void => postMessage([ticket, news]);
  const controller = new AbortController();
  running.set(ticket, controller);
  let toldAt = performance.now();
  const onProgress = (progress: number): void => {
    if (performance.now() - toldAt < progressMilliseconds) return;
    toldAt = performance.now();
    send({ progress });
  };
  // Tasks spread `run` into the API's options, where `tell` must not go.
  const run = Object.defineProperty({ signal: controller.signal, onProgress }, "tell", {
    value: (findings: Findings) => send({ findings }),
  });
  try {
    const task = tasks[name] as (run: Run, ...rest: unknown[]) => Promise<unknown>;
    send({ value: await task(run, ...args) });
  } catch (error) {
    send(replyTo(error));
  } finally {
    running.delete(ticket);
  }
}

readBlobsThroughPage();

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if ("module" in order) receiveModule(order.module);
  else if ("cancel" in order) running.get(order.cancel)?.abort();
  else if ("release" in order) release(order.release);
  else perform(order.ticket, order.name, order.args);
});

// A security policy's refusal gives the page an error with no message, so success is announced.
postMessage("loaded");
