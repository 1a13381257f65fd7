import type { Note, RunOptions } from "featureboost";
import { TaskError } from "./engine.js";

/** Work that ends sooner than this shows no progress, which would only flicker. */
const patienceMilliseconds = 400;

/** One kind of long work, such as reading or training. Starting it again cancels the last run. */
export class Activity {
  /** From 0 to 1, once the work has run long enough to show. */
  progress: number | undefined;
  failure: Note | undefined;

  #controller: AbortController | undefined;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get busy(): boolean {
    return this.#controller !== undefined;
  }

  async start(work: (run: RunOptions) => Promise<void>): Promise<void> {
    this.#controller?.abort();
    const controller = new AbortController();
    const { signal } = controller;
    this.#controller = controller;
    this.failure = undefined;
    if (this.progress !== undefined) this.progress = 0;
    this.#changed();

    let latest = 0;
    const show = (): void => {
      if (signal.aborted) return;
      this.progress = latest;
      this.#changed();
    };
    const timer = setTimeout(show, patienceMilliseconds);
    const onProgress = (fraction: number): void => {
      latest = fraction;
      if (this.progress !== undefined) show();
    };
    try {
      await work({ signal, onProgress });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof TaskError)) throw error;
      this.failure = error.note;
    } finally {
      clearTimeout(timer);
      if (this.#controller === controller) this.#end();
    }
  }

  /** Also forgets a failure. */
  cancel(): void {
    this.#controller?.abort();
    this.failure = undefined;
    this.#end();
  }

  #end(): void {
    this.#controller = undefined;
    this.progress = undefined;
    this.#changed();
  }
}
