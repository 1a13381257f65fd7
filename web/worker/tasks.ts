// The work that the page can ask for. Each task names its data, so a new worker can take over from
// one that has died.

import { range } from "d3-array";
import {
  type CompareOptions,
  compare,
  type Distribution,
  type RunOptions,
  type Table,
} from "featureboost";
import type { Boost, Settings, ViewState } from "../state/document.js";
import { costTasks } from "./cost-tasks.js";
import { guessSettings } from "./guess.js";
import { dropStale, makePlan, type Plan, toBoosts } from "./plan.js";
import { makeReport, type Report } from "./report.js";
import { type Dataset, distributionOf, held, tableOf } from "./tables.js";
import { useTasks } from "./use-tasks.js";

export type TableSummary = Pick<Table, "rowCount" | "notes" | "dialect"> & {
  columns: Omit<Table["columns"][number], "levels">[];
};

export interface ColumnProfile {
  distribution: Distribution;
  first: (number | string | null)[];
}

export interface Training {
  dataset: Dataset;
  options: CompareOptions;
  boosts: Boost[];
}

export interface Findings {
  table?: TableSummary;
  plan?: Plan;
}

/** A task can `tell` the page what it has found so far. */
export interface Run extends RunOptions {
  tell?(findings: Findings): void;
}

export const tasks = {
  ...costTasks,
  ...useTasks,

  async open(run: RunOptions, dataset: Dataset): Promise<TableSummary> {
    const { rowCount, columns, notes, dialect } = await tableOf(dataset, run);
    const brief = columns.map(({ name, type, missing }) => ({ name, type, missing }));
    return { rowCount, columns: brief, notes, dialect };
  },

  async guess(run: RunOptions, dataset: Dataset, target?: string): Promise<Settings> {
    return guessSettings(await tableOf(dataset, run), target);
  },

  async profile(run: RunOptions, dataset: Dataset, columns: string[]): Promise<ColumnProfile[]> {
    const table = await tableOf(dataset, run);
    const firstRows = range(Math.min(4, table.rowCount));
    return columns.map((name) => ({
      distribution: distributionOf(table, name),
      first: table.values(name, firstRows),
    }));
  },

  async dropStale(
    run: RunOptions,
    dataset: Dataset,
    settings: Settings,
    chosen?: string,
  ): Promise<Settings> {
    return dropStale(await tableOf(dataset, run), settings, run, chosen);
  },

  async plan(run: RunOptions, dataset: Dataset, settings: Settings): Promise<Plan> {
    return makePlan(await tableOf(dataset, run), settings, run);
  },

  async train(
    run: RunOptions,
    { dataset, options, boosts }: Training,
    view: ViewState,
  ): Promise<Report | undefined> {
    const table = await tableOf(dataset, run);
    const given = { ...options, boosts: toBoosts(boosts) };
    const comparison = await compare(table, { ...given, ...run });
    // A cancelled run must not replace the models that later reports are made from.
    run.signal?.throwIfAborted();
    const current = held.get(dataset.owner);
    if (current?.table !== table) return undefined;
    current.last = { comparison, options: given };
    return makeReport(comparison, table, { ...given, ...run }, view);
  },

  /** `open`, `plan` and `train`, without waiting between them for a page that is busy drawing. */
  async start(
    run: Run,
    dataset: Dataset,
    settings: Settings,
    view: ViewState,
  ): Promise<Report | undefined> {
    run.tell?.({ table: await tasks.open(run, dataset) });
    const plan = await tasks.plan(run, dataset, settings);
    run.tell?.({ plan });
    return tasks.train(run, { dataset, options: plan.options, boosts: settings.boosts }, view);
  },

  /** Another view of the last comparison, if this worker still has it. */
  async report(run: RunOptions, owner: number, view: ViewState): Promise<Report | undefined> {
    const current = held.get(owner);
    if (!current?.last) return undefined;
    const { comparison, options } = current.last;
    return makeReport(comparison, current.table, { ...options, ...run }, view);
  },
};

export type Tasks = typeof tasks;
