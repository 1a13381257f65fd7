// Runs the core's long work in slices, so that its thread stays responsive.

import { type Handle, type Outcome, unwrap } from "./core.js";

export interface RunOptions {
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** Called between slices with a fraction that rises to 1. */
  onProgress?: (fraction: number) => void;
}

export interface Job<T> extends Handle {
  /** Whether steps are left. */
  step(): Outcome<boolean>;
  progress(): number;
  result(): Outcome<T>;
}

const sliceMilliseconds = 10;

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
    let sliceEnd = performance.now() + sliceMilliseconds;
    while (unwrap(job.step())) {
      if (performance.now() < sliceEnd) continue;
      onProgress?.(job.progress());
      await nextTask();
      signal?.throwIfAborted();
      sliceEnd = performance.now() + sliceMilliseconds;
    }
    onProgress?.(1);
    return unwrap(job.result());
  } finally {
    job.delete();
  }
}
