import { type Handle, loadCore, type Outcome, unwrap } from "./core.js";
import { adaptLoss } from "./custom-loss.js";
import type { Questions } from "./inspect-types.js";
import { type Job, runJob, splitOptions } from "./job.js";
import { type CoreModel, type ModelBindings, modelOf } from "./model.js";
import type { Model } from "./model-types.js";
import type { CompareOptions, FitOptions, Lever } from "./options.js";
import { handleOf, type Table, type TableHandle } from "./table.js";
import type { Comparison, Goal, Setup, SweepPoint } from "./training-types.js";

type Start<T> = (trainer: Handle, options: object, ...details: unknown[]) => Outcome<Job<T>>;

interface Bindings extends ModelBindings {
  newTrainer(table: TableHandle): Handle;
  startFit: Start<CoreModel>;
  startCompare: Start<
    Omit<Comparison, "baseline" | "boosted"> & Record<"baseline" | "boosted", CoreModel>
  >;
  startDescribe: Start<Setup>;
  startSweep: Start<SweepPoint[]>;
  startSolve: Start<number>;
  startInspect: Start<{ [Name in keyof Questions]: Questions[Name][1] }>;
}

async function run<T>(
  core: Bindings,
  start: Start<T>,
  table: Table,
  options: CompareOptions,
  ...details: unknown[]
): Promise<T> {
  const [running, given] = splitOptions(options);
  const handle = handleOf(table);
  handle.trainer ??= core.newTrainer(handle);
  const adapter = typeof given.loss === "function" ? adaptLoss(given.loss) : undefined;
  const job = unwrap(
    start(handle.trainer, adapter ? { ...given, loss: adapter.call } : given, ...details),
  );
  try {
    return await runJob(job, running);
  } catch (error) {
    throw adapter?.failure ?? error;
  }
}

/** Trains on every row that has a target. */
export async function fit(table: Table, options: FitOptions): Promise<Model> {
  const core = await loadCore<Bindings>();
  return modelOf(core, await run(core, core.startFit, table, options), table.dialect);
}

/**
 * Trains with and without the boosts on one split, and scores both on the held-out rows.
 * When only the boosts change between calls, only the boosted model is trained again.
 */
export async function compare(table: Table, options: CompareOptions): Promise<Comparison> {
  const core = await loadCore<Bindings>();
  const result = await run(core, core.startCompare, table, options);
  return {
    ...result,
    baseline: modelOf(core, result.baseline, table.dialect),
    boosted: modelOf(core, result.boosted, table.dialect),
  };
}

/** What `compare` would do with these options, and what else it could be asked. Trains nothing. */
export async function describe(table: Table, options: CompareOptions): Promise<Setup> {
  const core = await loadCore<Bindings>();
  return run(core, core.startDescribe, table, options);
}

/** Held-out metrics as one lever's boost takes each of `values`. Other boosts stay as they are. */
export async function sweep(
  table: Table,
  options: CompareOptions,
  over: Lever & { values: number[] },
): Promise<SweepPoint[]> {
  const core = await loadCore<Bindings>();
  return run(core, core.startSweep, table, options, over);
}

/** The boost that reaches a goal under `fit` (weight, share) or `compare` (cost). Throws if none does. */
export async function solveBoost(
  table: Table,
  options: CompareOptions,
  goal: Lever & Goal,
): Promise<number> {
  const core = await loadCore<Bindings>();
  return run(core, core.startSolve, table, options, goal);
}

/** Answers a question about `compare(table, options)`. If that was the last call, nothing is retrained. */
export async function inspect<Name extends keyof Questions>(
  table: Table,
  options: CompareOptions,
  name: Name,
  details?: Questions[Name][0],
): Promise<Questions[Name][1]> {
  const core = await loadCore<Bindings>();
  return (await run(core, core.startInspect, table, options, name, details ?? {}))[name];
}
