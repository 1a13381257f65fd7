// One element's use of the workers.

import { range } from "d3-array";
import type { Note, RunOptions } from "featureboost";
import type { Run, Tasks } from "../worker/tasks.js";
import { poolSize, Thread } from "./pool.js";

type Arguments<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [RunOptions, ...infer Rest] ? Rest : never;
type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export class TaskError extends Error {
  readonly note: Note;

  constructor(note: Note) {
    super(note.message);
    this.note = note;
  }
}

/** The most bytes of CSV that `spread` loads into other workers, over all its copies. */
const copiedBytes = 64e6;

let engines = 0;

/** Each task names its data, so one whose worker has ended is simply sent to another. */
export class Engine {
  readonly id = engines++;

  /** The first is the element's own, where its models stay. The rest are for `spread`. */
  readonly #threads: Thread[] = [];
  readonly #fileSize: () => number;
  /** Tasks that wait for `resume`. Undefined while tasks run. */
  #held: (() => void)[] | undefined = [];

  constructor(fileSize: () => number) {
    this.#fileSize = fileSize;
  }

  /** Rejects with a TaskError, or with the signal's reason. */
  run<Name extends keyof Tasks>(
    run: Run,
    name: Name,
    ...args: Arguments<Name>
  ): Promise<Result<Name>> {
    return this.#runOn(0, run, name, args);
  }

  /**
   * Starts independent tasks in the order given, on workers other than the element's own unless the
   * file is too large to copy. Rejects as `run` does, at the first failure.
   */
  async spread<Name extends keyof Tasks>(
    { signal, onProgress }: RunOptions,
    name: Name,
    calls: readonly Arguments<Name>[],
    receive: (index: number, result: Result<Name>) => void,
  ): Promise<void> {
    const copies = Math.min(poolSize - 1, Math.floor(copiedBytes / this.#fileSize()));
    const queue = calls.entries();
    const failed = new AbortController();
    const run = { signal: AbortSignal.any([failed.signal, signal ?? failed.signal]) };
    let done = 0;
    const work = async (lane: number): Promise<void> => {
      for (const [index, args] of queue) {
        receive(index, await this.#runOn(lane, run, name, args));
        onProgress?.(++done / calls.length);
      }
    };
    await Promise.all((copies > 0 ? range(1, copies + 1) : [0]).map(work)).finally(() =>
      failed.abort(),
    );
  }

  /** Frees the element's tables and workers. Its tasks, running or new, wait for `resume`. */
  suspend(): void {
    this.#held ??= [];
    for (const thread of this.#threads.splice(0)) thread?.release(this.id);
  }

  resume(): void {
    for (const proceed of this.#held ?? []) proceed();
    this.#held = undefined;
  }

  async #runOn<Name extends keyof Tasks>(
    lane: number,
    run: Run,
    name: Name,
    args: Arguments<Name>,
  ): Promise<Result<Name>> {
    let failedBefore = false;
    for (;;) {
      while (this.#held) await new Promise<void>((proceed) => this.#held?.push(proceed));
      run.signal?.throwIfAborted();
      const last = this.#threads[lane];
      const thread = last?.alive ? last : Thread.take(this.id);
      this.#threads[lane] = thread;
      const outcome = await thread.call(this.id, run, name, args);
      run.signal?.throwIfAborted();
      if (!outcome) continue;
      if ("value" in outcome) return outcome.value as Result<Name>;
      if (failedBefore || !outcome.crowded) throw new TaskError(outcome.failure);
      failedBefore = true;
    }
  }
}
