// Runs the core's long work in slices, so that its thread stays responsive.

import { type Handle, type Outcome, unwrap } from "./core.js";
import { FeatureBoostError } from "./error.js";

export interface RunOptions {
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** Called between slices with a fraction that rises to 1. */
  onProgress?: (fraction: number) => void;
}

export interface Job<T> extends Handle {
  /** Takes steps for about this long, and returns whether any are left. */
  run(milliseconds: number): Outcome<boolean>;
  progress(): number;
  result(): Outcome<T>;
}

export const sliceMilliseconds = 10;

/** Parts the options that control a run, which JavaScript checks, from those that the core checks. */
export function splitOptions<T extends RunOptions>(
  options: T,
): [RunOptions, Omit<T, keyof RunOptions>] {
  const check = (holds: boolean, message: string): void => {
    if (!holds) throw new FeatureBoostError({ code: "bad-option", message });
  };
  check(typeof options === "object" && options !== null, "The options must be an object.");
  const { signal, onProgress, ...rest } = options;
  check(
    !signal || typeof signal.throwIfAborted === "function",
    "signal must be an AbortSignal, such as controller.signal.",
  );
  check(!onProgress || typeof onProgress === "function", "onProgress must be a function.");
  return [{ signal, onProgress }, rest];
}

/** Lets waiting messages run. Timers are throttled, and `scheduler.yield()` starves messages. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Steps through the job and frees it, however it ends. */
export async function runJob<T>(job: Job<T>, { signal, onProgress }: RunOptions): Promise<T> {
  try {
    signal?.throwIfAborted();
    while (unwrap(job.run(sliceMilliseconds))) {
      onProgress?.(job.progress());
      await nextTask();
      signal?.throwIfAborted();
    }
    onProgress?.(1);
    return unwrap(job.result());
  } finally {
    job.delete();
  }
}
