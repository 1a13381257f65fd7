// Holds the state, and keeps the results in step with it.

import type { RunOptions } from "featureboost";
import { samples } from "../samples/catalogue.js";
import {
  type Data,
  firstView,
  type Settings,
  type State,
  type ViewState,
} from "../state/document.js";
import { History } from "../state/history.js";
import type { PartName } from "../state/show.js";
import type { Plan } from "../worker/plan.js";
import type { Report } from "../worker/report.js";
import type { Dataset } from "../worker/tables.js";
import type { Findings, TableSummary, Training } from "../worker/tasks.js";
import { Activity } from "./activity.js";
import { Engine } from "./engine.js";
import { Intake, sampleDataset } from "./intake.js";

/** One step of the history. */
interface Step {
  dataset: Dataset;
  settings: Settings;
  /** Set until the options that this step left stale have been dropped. */
  unsettled?: { chosen?: string };
}

function planKey({ dataset, settings: { boosts, ...rest } }: Step): string {
  return JSON.stringify([dataset.fileId, dataset.data, rest]);
}

export class Session {
  readonly engine = new Engine(() => this.dataset.file?.size ?? 0);
  readonly intake: Intake;
  readonly training: Activity;

  view: ViewState = firstView;
  /** Whether no data has been loaded yet. The history then holds only a placeholder. */
  blank = true;
  table: TableSummary | undefined;
  plan: Plan | undefined;
  /** How many results there have been. */
  results = 0;
  /** Default: all of them. */
  shown: readonly PartName[] | undefined;

  readonly #history = new History<Step>({
    dataset: sampleDataset(this.engine.id, "search"),
    settings: samples.search.settings,
  });
  readonly #changed: () => void;
  readonly #looks = { asked: 0, answered: 0 };
  #trainings = 0;
  #summarised: Dataset | undefined;
  #planned: string | undefined;
  #reported: Step | undefined;
  #latest: { report: Report; source: Data["source"] } | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.intake = new Intake(this, changed);
    this.training = new Activity(changed);
  }

  get history(): Pick<History<unknown>, "canUndo" | "canRedo" | "endGesture"> {
    return this.#history;
  }

  get dataset(): Dataset {
    return this.#history.present.dataset;
  }

  get settings(): Settings {
    return this.#history.present.settings;
  }

  get state(): State {
    return { version: 1, data: this.dataset.data, settings: this.settings, view: this.view };
  }

  /** Another data set's results stay only for the moment that it takes to replace them. */
  get report(): Report | undefined {
    const sameData = this.#latest?.source === this.dataset.data.source;
    return sameData || this.#trainingBriefly ? this.#latest?.report : undefined;
  }

  get #trainingBriefly(): boolean {
    return this.training.busy && this.training.progress === undefined;
  }

  /** Whether there is nothing to draw yet. Empty controls would only delay the worker's start. */
  get opening(): boolean {
    return this.blank || (this.#trainings === 1 && !this.plan && this.#trainingBriefly);
  }

  /** Whether the report is that of the present settings. */
  get upToDate(): boolean {
    return this.#reported === this.#history.present;
  }

  /** Whether `table` and `plan` are those of the present settings. */
  get planned(): boolean {
    return this.#planned === planKey(this.#history.present) && !this.#history.present.unsettled;
  }

  /** What trains the reported models, while they are up to date. */
  get recipe(): Training | undefined {
    if (!this.upToDate || !this.plan) return undefined;
    return { dataset: this.dataset, options: this.plan.options, boosts: this.settings.boosts };
  }

  shows(part: PartName): boolean {
    return this.shown?.includes(part) ?? true;
  }

  /** New data keeps the tab that is open, and nothing else of the view. */
  load(dataset: Dataset, settings: Settings, view?: Partial<ViewState>): void {
    const identity = ({ fileId, data }: Dataset): string => JSON.stringify([fileId, data]);
    this.view = { ...firstView, name: this.view.name, ...view };
    this.#commit({
      // The same object, so that what is known about the data is not thrown away.
      dataset: identity(dataset) === identity(this.dataset) ? this.dataset : dataset,
      settings,
    });
  }

  /** For the open file, read another way. The settings that still apply are kept. */
  reload(dataset: Dataset): void {
    this.#commit({ dataset, settings: this.settings, unsettled: {} });
  }

  /** For a change that leaves every other setting valid. */
  tune(settings: Settings, gesture?: string): void {
    this.#history.push({ ...this.#history.present, settings }, gesture);
    // A quick run may finish, or nothing would be drawn until a drag ended.
    if (this.#trainingBriefly) this.#changed();
    else this.train();
  }

  /** For a change, to the option `chosen`, after which other settings may no longer apply. */
  reshape(settings: Settings, chosen?: string): void {
    this.#commit({ dataset: this.dataset, settings, unsettled: { chosen } });
  }

  undo(): void {
    this.#history.undo();
    this.train();
  }

  redo(): void {
    this.#history.redo();
    this.train();
  }

  async look(change: Partial<ViewState>): Promise<void> {
    const view = { ...this.view, ...change };
    this.view = view;
    this.#changed();
    const { engine, results } = this;
    const turn = ++this.#looks.asked;
    const report = await engine.run({}, "report", engine.id, view).catch(() => undefined);
    // A slow answer must not replace a later view's, or that of newer models.
    if (turn < this.#looks.answered || results !== this.results) return;
    this.#looks.answered = turn;
    // A worker that was replaced has lost the models.
    if (!report && this.upToDate) this.train();
    else if (report && this.#latest) this.#latest = { ...this.#latest, report };
    this.#changed();
  }

  /** Runs one step at a time, always the newest, so results arrive in order. */
  train(): void {
    this.#reported = undefined;
    this.#trainings++;
    this.training.start(async (run) => {
      while (!this.upToDate) {
        const { settings } = this;
        try {
          await this.#advance(run);
        } catch (error) {
          // An error about settings that have since changed is of no interest.
          if (run.signal?.aborted || this.settings === settings) throw error;
        }
      }
    });
  }

  #commit(step: Step): void {
    if (this.blank) this.#history.amend(step);
    else this.#history.push(step);
    this.blank = false;
    this.train();
  }

  /** Does the first piece of work that the present step still needs. */
  async #advance(run: RunOptions): Promise<void> {
    const step = this.#history.present;
    const { dataset, settings, unsettled } = step;
    const { engine, view } = this;
    const tell = ({ table, plan }: Findings): void => {
      if (table) [this.table, this.#summarised] = [table, dataset];
      if (!plan) return;
      [this.plan, this.#planned] = [plan, planKey(step)];
      // A table alone is not worth drawing: its plan, a failure or progress soon follows.
      this.#changed();
    };
    let report: Report | undefined;

    if (this.#summarised !== dataset) {
      if (this.#summarised?.data.source !== dataset.data.source) {
        this.table = this.plan = this.#planned = this.#summarised = undefined;
      }
      if (unsettled) tell({ table: await engine.run(run, "open", dataset) });
      else report = await engine.run({ ...run, tell }, "start", dataset, settings, view);
    } else if (unsettled) {
      const kept = await engine.run(run, "dropStale", dataset, settings, unsettled.chosen);
      if (this.#history.present === step) this.#history.amend({ dataset, settings: kept });
    } else if (!this.planned || !this.plan) {
      tell({ plan: await engine.run(run, "plan", dataset, settings) });
    } else {
      const training = { dataset, options: this.plan.options, boosts: settings.boosts };
      report = await engine.run(run, "train", training, view);
    }
    if (report) {
      this.#latest = { report, source: dataset.data.source };
      this.#reported = step;
      this.results++;
      if (this.view !== view) this.look({});
    }
    // The end of training is announced anyway, and twice would draw everything twice.
    if (!this.upToDate) this.#changed();
  }
}
