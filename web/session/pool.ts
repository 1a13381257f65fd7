// The workers that all the elements on a page share.

import { least } from "d3-array";
import type { Note } from "featureboost";
import type { News, Order } from "../worker/main.js";
import type { Run, Tasks } from "../worker/tasks.js";
import { compiled, launchFailure, newWorker } from "./launch.js";

export const poolSize = Math.min(4, Math.max(2, navigator.hardwareConcurrency || 0));

/**
 * A failure is `crowded` if it ended a worker that held other elements' data, which may be why.
 * Undefined means that the task was dropped through no fault of its own.
 */
type Outcome = { value: unknown } | { failure: Note; crowded?: boolean } | undefined;

interface Waiting {
  owner: number;
  run: Run;
  settle(outcome: Outcome): void;
}

const pool = new Set<Thread>();
let tickets = 0;

/** The page's half of worker/blobs.ts. */
async function readFor(port: MessagePort, blob: Blob): Promise<void> {
  const bytes = await blob.arrayBuffer().catch(() => undefined);
  port.postMessage(bytes, bytes ? [bytes] : []);
}

/** One worker. It ends when it crashes, or when no element uses it. */
export class Thread {
  readonly #owners = new Set<number>();
  readonly #waiting = new Map<number, Waiting>();
  #worker: Worker | undefined;

  /** A worker of its own while the pool has room, else the least used that `owner` has not got. */
  static take(owner: number): Thread {
    const others = [...pool].filter((thread) => !thread.#owners.has(owner));
    const best = least(others, (each) => each.#owners.size);
    const thread = best && (best.#owners.size === 0 || pool.size >= poolSize) ? best : new Thread();
    thread.#owners.add(owner);
    return thread;
  }

  constructor() {
    pool.add(this);
    const loaded = this.#launch();
    const sent = compiled().then((module) => this.#send({ module }));
    Promise.allSettled([loaded, sent]).then(([worker, core]) => {
      const refused = worker.status === "rejected";
      const error = core.status === "rejected" && core.reason;
      if (refused || error) this.#end(launchFailure(error, refused));
    });
  }

  get alive(): boolean {
    return pool.has(this);
  }

  async call(owner: number, run: Run, name: keyof Tasks, args: unknown[]): Promise<Outcome> {
    const ticket = tickets++;
    const cancel = (): void => this.#send({ cancel: ticket });
    this.#send({ ticket, name, args });
    run.signal?.addEventListener("abort", cancel);
    const outcome = await new Promise<Outcome>((settle) => {
      this.#waiting.set(ticket, { owner, run, settle });
    });
    run.signal?.removeEventListener("abort", cancel);
    this.#waiting.delete(ticket);
    return outcome;
  }

  /** Drops an element's tasks, and frees its table. */
  release(owner: number): void {
    for (const [ticket, waiting] of this.#waiting) {
      if (waiting.owner !== owner) continue;
      this.#send({ cancel: ticket });
      waiting.settle(undefined);
    }
    this.#send({ release: owner });
    this.#owners.delete(owner);
    if (this.#owners.size === 0) this.#end();
  }

  /** Resolves at the worker's first message, which it sends on loading. */
  #launch(): Promise<void> {
    return new Promise((loaded, refused) => {
      const worker = newWorker();
      this.#worker = worker;
      worker.onerror = refused;
      worker.onmessage = () => {
        loaded();
        worker.onmessage = ({ data, ports: [port] }) =>
          port ? readFor(port, data) : this.#receive(data[0], data[1]);
        worker.onerror = (event) => {
          // It is reported in the element, and need not reach the host page's handlers.
          event.preventDefault();
          this.#end({ code: "crashed", message: `The work stopped. (${event.message})` }, true);
        };
      };
    });
  }

  #send(order: Order): void {
    this.#worker?.postMessage(order);
  }

  #receive(ticket: number, news: News): void {
    const waiting = this.#waiting.get(ticket);
    const run = waiting?.run.signal?.aborted ? undefined : waiting?.run;
    if ("progress" in news) run?.onProgress?.(news.progress);
    else if ("findings" in news) run?.tell?.(news.findings);
    else if ("value" in news || !news.fatal) waiting?.settle(news);
    else {
      waiting?.settle({ failure: news.failure, crowded: this.#owners.size > 1 });
      this.#end();
    }
  }

  /** Tasks that were running get `failure`, or are dropped if there is none. */
  #end(failure?: Note, crashed = false): void {
    this.#worker?.terminate();
    pool.delete(this);
    const crowded = crashed && this.#owners.size > 1;
    for (const { settle } of this.#waiting.values()) settle(failure && { failure, crowded });
  }
}

// The first worker starts, and the core compiles, while the rest of the script runs. A second
// copy of the script defines no element, and so needs neither.
if (!customElements.get("feature-boost")) new Thread();
