// The worker's entry: runs tasks by ticket, so that the page can follow and cancel each one.

import { expose } from "comlink";
import { FeatureBoostError, type Note, type RunOptions } from "featureboost";
import { type Tasks, tasks } from "./tasks.js";

/** Errors travel as values, because a thrown one would lose its code and place. */
export type Reply = { value: unknown } | { failure: Note; fatal: boolean };

const progressMilliseconds = 50;

const running = new Map<number, AbortController>();
let tellProgress: ((ticket: number, fraction: number) => void) | undefined;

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

const service = {
  listen(listener: (ticket: number, fraction: number) => void): void {
    tellProgress = listener;
  },

  cancel(ticket: number): void {
    running.get(ticket)?.abort();
  },

  async run(ticket: number, name: keyof Tasks, args: unknown[]): Promise<Reply> {
    const controller = new AbortController();
    running.set(ticket, controller);
    let toldAt = performance.now();
    const onProgress = (fraction: number): void => {
      if (performance.now() - toldAt < progressMilliseconds) return;
      toldAt = performance.now();
      tellProgress?.(ticket, fraction);
    };
    try {
      const task = tasks[name] as (run: RunOptions, ...rest: unknown[]) => Promise<unknown>;
      return { value: await task({ signal: controller.signal, onProgress }, ...args) };
    } catch (error) {
      return replyTo(error);
    } finally {
      running.delete(ticket);
    }
  },
};

export type Service = typeof service;

expose(service);
