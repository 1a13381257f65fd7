// Runs the figures' experiments, off the page's thread.

import { expose } from "comlink";
import { experiments, type Name, type ResultOf, type SettingsOf } from "./experiments.js";

let last: Promise<unknown> = Promise.resolve();

/** One at a time: experiments share tables, and a table remembers only its latest comparison. */
function run<N extends Name>(name: N, settings: SettingsOf<N>): Promise<ResultOf<N>> {
  const start = (): Promise<ResultOf<N>> => experiments[name].run(settings);
  const result = last.then(start, start);
  last = result;
  return result;
}

export type Run = typeof run;

expose(run);
