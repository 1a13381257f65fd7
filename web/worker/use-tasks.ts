// Tasks that take a model out of the page, or score a file with it.

import {
  compare,
  describe,
  fit,
  loadModel,
  type Model,
  type ModelKind,
  type RunOptions,
  toPython,
  toSql,
  toXGBoost,
} from "featureboost";
import { sampleCsv } from "../samples/csv.js";
import type { Reading } from "../state/document.js";
import { toBoosts } from "./plan.js";
import { type ScoredFile, scoreFile } from "./score-file.js";
import { tableOf } from "./tables.js";
import type { Training } from "./tasks.js";

export type Trained = "baseline" | "boosted" | "all-rows";

/** A saved model, or one of the page's. */
export type ModelChoice = Blob | (Training & { which: Trained });

async function modelOf(choice: ModelChoice, run: RunOptions): Promise<Model> {
  if (choice instanceof Blob) return loadModel(await choice.text());
  const table = await tableOf(choice.dataset, run);
  const options = { ...choice.options, boosts: toBoosts(choice.boosts), ...run };
  if (choice.which !== "all-rows") return (await compare(table, options))[choice.which];
  const { holdout, orderBy, ...whole } = options;
  const { features } = (await describe(table, options)).options;
  return fit(table, { ...whole, features });
}

export type Format = "model" | "sql" | "xgboost" | "python" | "dask" | "sample";

/** Above two classes, a select list with a column for each. */
function sqlOf(model: Model): string {
  if (model.intercepts.length === 1) return toSql(model);
  const column = (name: string): string =>
    `${toSql(model, { class: name })} AS "score_${name.replaceAll('"', '""')}"`;
  return model.classes?.map(column).join(",\n") ?? "";
}

async function textOf(choice: ModelChoice, format: Format, run: RunOptions): Promise<string> {
  const source = choice instanceof Blob ? undefined : choice.dataset.data.source;
  if (format === "sample" && source?.kind === "sample") return sampleCsv[source.name]();
  const model = await modelOf(choice, run);
  if (format === "model") return JSON.stringify(model);
  if (format === "sql") return sqlOf(model);
  if (format === "xgboost") return toXGBoost(model);
  return toPython(model, { engine: format === "dask" ? format : "local" });
}

export const useTasks = {
  async exportAs(run: RunOptions, choice: ModelChoice, format: Format): Promise<Blob> {
    // With a type of its own, a browser may add to the file's name.
    return new Blob([await textOf(choice, format, run)], { type: "application/octet-stream" });
  },

  async checkModel(run: RunOptions, saved: Blob): Promise<{ kind: ModelKind; isLinear: boolean }> {
    const { kind, trees } = await modelOf(saved, run);
    return { kind, isLinear: !trees };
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
