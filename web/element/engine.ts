// The page's end of the worker.

import { proxy, type Remote, wrap } from "comlink";
import type { Note, RunOptions } from "featureboost";
import type { Reply, Service } from "../worker/main.js";
import type { Tasks } from "../worker/tasks.js";

type Arguments<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [RunOptions, ...infer Rest] ? Rest : never;

export class TaskError extends Error {
  readonly note: Note;

  constructor(note: Note) {
    super(note.message);
    this.note = note;
  }
}

interface Waiting extends RunOptions {
  settle(reply: Reply): void;
}

let workerUrl: string | undefined;

/** Starts its worker on first use, and a new one after a crash. */
export class Engine {
  #connection: { worker: Worker; service: Remote<Service> } | undefined;
  readonly #waiting = new Map<number, Waiting>();
  #tickets = 0;

  /** Rejects with a TaskError, or with the signal's reason. */
  async run<Name extends keyof Tasks>(
    run: RunOptions,
    name: Name,
    ...args: Arguments<Name>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    run.signal?.throwIfAborted();
    const service = this.#connect();
    const ticket = this.#tickets++;
    const cancel = (): void => void service.cancel(ticket);
    run.signal?.addEventListener("abort", cancel);
    const reply = await new Promise<Reply>((settle, reject) => {
      this.#waiting.set(ticket, { ...run, settle });
      service.run(ticket, name, args).then(settle, reject);
    });
    this.#waiting.delete(ticket);
    run.signal?.removeEventListener("abort", cancel);

    if ("failure" in reply && reply.fatal) this.stop(reply.failure);
    run.signal?.throwIfAborted();
    if ("failure" in reply) throw new TaskError(reply.failure);
    return reply.value as Awaited<ReturnType<Tasks[Name]>>;
  }

  /** Runs independent tasks, in the order given. Rejects as `run` does, at the first failure. */
  async spread<Name extends keyof Tasks>(
    run: RunOptions,
    name: Name,
    calls: readonly Arguments<Name>[],
    receive: (index: number, result: Awaited<ReturnType<Tasks[Name]>>) => void,
  ): Promise<void> {
    for (const [index, args] of calls.entries()) {
      receive(index, await this.run({ signal: run.signal }, name, ...args));
      run.onProgress?.((index + 1) / calls.length);
    }
  }

  /** Ends the worker. Tasks that were running fail with `failure`. */
  stop(failure: Note): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
    for (const { settle } of this.#waiting.values()) settle({ failure, fatal: false });
  }

  #connect(): Remote<Service> {
    if (this.#connection) return this.#connection.service;
    workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(workerUrl);
    worker.addEventListener("error", ({ message }) =>
      this.stop({ code: "crashed", message: `The worker could not run. ${message ?? ""}` }),
    );
    const service = wrap<Service>(worker);
    service.listen(proxy((ticket, fraction) => this.#waiting.get(ticket)?.onProgress?.(fraction)));
    this.#connection = { worker, service };
    return service;
  }
}
