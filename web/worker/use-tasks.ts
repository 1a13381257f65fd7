// Tasks that take a model out of the page, or score a file with it.

import { compare, describe, fit, loadModel, type Model, type RunOptions } from "featureboost";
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

export const useTasks = {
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
