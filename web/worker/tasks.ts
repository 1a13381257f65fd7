// The work that the page can ask for. Each task names its data, so a new worker can take over from
// one that has died.

import { range } from "d3-array";
import {
  type CompareOptions,
  type Comparison,
  compare,
  type Distribution,
  describe,
  fit,
  loadModel,
  type Model,
  type RunOptions,
  type Table,
} from "featureboost";
import { sampleCsv } from "../samples/csv.js";
import type { Boost, Data, Reading, Settings, ViewState } from "../state/document.js";
import { guessSettings } from "./guess.js";
import { dropStale, makePlan, type Plan, toBoosts } from "./plan.js";
import { read } from "./read.js";
import { makeReport, type Report } from "./report.js";
import { type ScoredFile, scoreFile } from "./score-file.js";

export interface Dataset {
  data: Data;
  file?: Blob;
}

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

export type Trained = "baseline" | "boosted" | "all-rows";

/** A saved model, or one of the page's. */
export type ModelChoice = Blob | (Training & { which: Trained });

let current: { key: string; table: Table; comparison?: Comparison } | undefined;

/** The last table stays until another has been read, so a failed upload costs nothing. */
async function tableOf({ data, file }: Dataset, run: RunOptions): Promise<Table> {
  const key = JSON.stringify(data);
  if (current?.key === key) return current.table;
  const source = data.source.kind === "sample" ? sampleCsv[data.source.name]() : (file ?? "");
  const table = await read(source, data.reading, run);
  current?.table.dispose();
  current = { key, table };
  return table;
}

async function modelOf(choice: ModelChoice, run: RunOptions): Promise<Model> {
  if (choice instanceof Blob) return loadModel(await choice.text());
  const table = await tableOf(choice.dataset, run);
  const options = { ...choice.options, boosts: toBoosts(choice.boosts), ...run };
  if (choice.which !== "all-rows") return (await compare(table, options))[choice.which];
  const { holdout, orderBy, ...whole } = options;
  const { features } = (await describe(table, options)).options;
  return fit(table, { ...whole, features });
}

export const tasks = {
  async open(run: RunOptions, dataset: Dataset): Promise<TableSummary> {
    const { rowCount, columns, notes, dialect } = await tableOf(dataset, run);
    const brief = columns.map(({ name, type, missing }) => ({ name, type, missing }));
    return { rowCount, columns: brief, notes, dialect };
  },

  async guess(run: RunOptions, dataset: Dataset): Promise<Settings> {
    return guessSettings(await tableOf(dataset, run));
  },

  async profile(run: RunOptions, dataset: Dataset, columns: string[]): Promise<ColumnProfile[]> {
    const table = await tableOf(dataset, run);
    const firstRows = range(Math.min(4, table.rowCount));
    return columns.map((name) => ({
      distribution: table.distribution(name),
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
    const comparison = await compare(table, { ...options, boosts: toBoosts(boosts), ...run });
    if (current?.table !== table) return undefined;
    current.comparison = comparison;
    return makeReport(comparison, table, view);
  },

  /** Another view of the last comparison, if this worker still has it. */
  async report(_run: RunOptions, view: ViewState): Promise<Report | undefined> {
    return current?.comparison && makeReport(current.comparison, current.table, view);
  },

  async saveModel(run: RunOptions, choice: ModelChoice): Promise<Blob> {
    return new Blob([JSON.stringify(await modelOf(choice, run))], { type: "application/json" });
  },

  async checkModel(run: RunOptions, saved: Blob): Promise<void> {
    await modelOf(saved, run);
  },

  async score(
    run: RunOptions,
    choice: ModelChoice,
    file: Blob,
    reading: Reading,
  ): Promise<ScoredFile> {
    return scoreFile(await modelOf(choice, run), file, reading, run);
  },
};

export type Tasks = typeof tasks;
