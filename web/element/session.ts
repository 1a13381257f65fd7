// Holds the state, and keeps the results in step with it.

import type { RunOptions } from "featureboost";
import { samples } from "../samples/catalogue.js";
import {
  type Data,
  firstView,
  type SampleName,
  type Settings,
  type State,
  type ViewState,
} from "../state/document.js";
import { History } from "../state/history.js";
import type { Plan } from "../worker/plan.js";
import type { Report } from "../worker/report.js";
import type { Dataset } from "../worker/tables.js";
import type { TableSummary, Training } from "../worker/tasks.js";
import { Activity } from "./activity.js";
import { Engine } from "./engine.js";
import type { PartName } from "./show.js";

/** One step of the history. */
interface Step {
  dataset: Dataset;
  settings: Settings;
  /** Set until the options that this step left stale have been dropped. */
  unsettled?: { chosen?: string };
}

function sampleStep(name: SampleName): Step {
  const data: Data = { source: { kind: "sample", name }, reading: {} };
  return { dataset: { data }, settings: samples[name].settings };
}

export class Session {
  readonly engine = new Engine();
  readonly reading: Activity;
  readonly training: Activity;

  view: ViewState;
  /** A file that is being read, or could not be. The previous work stays until it has been. */
  incoming: Dataset | undefined;
  table: TableSummary | undefined;
  plan: Plan | undefined;
  /** How many results there have been. */
  results = 0;
  /** Default: all of them. */
  shown: readonly PartName[] | undefined;

  readonly #history: History<Step>;
  readonly #changed: () => void;
  #filesOpened = 0;
  #summarised: Dataset | undefined;
  #planned: string | undefined;
  #reported: Step | undefined;
  #latest: { report: Report; source: Data["source"] } | undefined;

  constructor(sample: SampleName, changed: () => void) {
    this.#history = new History(sampleStep(sample));
    this.view = { ...firstView, ...samples[sample].view };
    this.#changed = changed;
    this.reading = new Activity(changed);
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

  /** The open file, where it is being read another way, or could not be. */
  get rereading(): Dataset | undefined {
    return this.incoming?.data.source === this.dataset.data.source ? this.incoming : undefined;
  }

  /** Whether the report is that of the present settings. */
  get upToDate(): boolean {
    return this.#reported === this.#history.present;
  }

  /** What trains the reported models, while they are up to date. */
  get recipe(): Training | undefined {
    if (!this.upToDate || !this.plan) return undefined;
    return { dataset: this.dataset, options: this.plan.options, boosts: this.settings.boosts };
  }

  shows(part: PartName): boolean {
    return this.shown?.includes(part) ?? true;
  }

  /** A document does not hold a file's cells, so it can only name the file that is open. */
  restore({ data, settings, view }: State): void {
    const { file, data: open } = this.dataset;
    if (data.source.kind === "file" && !(file && open.source.name === data.source.name)) {
      throw new TypeError(`The state is for "${data.source.name}". Open that file first.`);
    }
    const dataset =
      data.source.kind === "file" ? { data: { ...data, source: open.source }, file } : { data };
    this.view = view;
    this.#commit({ dataset, settings });
  }

  openSample(name: SampleName): void {
    this.dismissIncoming();
    this.#load(sampleStep(name), samples[name].view);
  }

  openFile(file: File): void {
    const source = { kind: "file", name: file.name, id: this.#filesOpened++ } as const;
    this.open({ data: { source, reading: {} }, file });
  }

  /** Reads the data. The settings are kept if it is the open file, read another way. */
  open(dataset: Dataset): void {
    this.incoming = dataset;
    this.reading.start(async (run) => {
      const { columns } = await this.engine.run(run, "open", dataset);
      const keep = this.rereading && columns.some(({ name }) => name === this.settings.target);
      const settings = keep ? this.settings : await this.engine.run(run, "guess", dataset);
      this.incoming = undefined;
      const step = { dataset, settings, unsettled: {} };
      if (keep) this.#commit(step);
      else this.#load(step);
    });
  }

  dismissIncoming(): void {
    this.incoming = undefined;
    this.reading.cancel();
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
    const report = await this.engine.run({}, "report", view).catch(() => undefined);
    // A worker that was replaced has lost the models.
    if (!report && this.upToDate) this.train();
    else if (report && this.#latest) this.#latest = { ...this.#latest, report };
    this.#changed();
  }

  /** Runs one step at a time, always the newest, so results arrive in order. */
  train(): void {
    this.#reported = undefined;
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

  /** Frees the worker. `train` takes up where this left off. */
  suspend(): void {
    this.dismissIncoming();
    this.training.cancel();
    this.engine.stop({ code: "stopped", message: "The element was removed from the page." });
  }

  /** New data keeps the tab that is open, and nothing else of the view. */
  #load(step: Step, view?: Partial<ViewState>): void {
    this.view = { ...firstView, name: this.view.name, ...view };
    this.#commit(step);
  }

  #commit(step: Step): void {
    this.#history.push(step);
    this.train();
  }

  /** Does the first piece of work that the present step still needs. */
  async #advance(run: RunOptions): Promise<void> {
    const step = this.#history.present;
    const { dataset, settings, unsettled } = step;
    const { options, target, ignored, monotone, boosts } = settings;
    const planKey = JSON.stringify([dataset.data, options, target, ignored, monotone]);

    if (this.#summarised !== dataset) {
      if (this.#summarised?.data.source !== dataset.data.source) {
        this.table = this.plan = this.#planned = this.#summarised = undefined;
      }
      this.table = await this.engine.run(run, "open", dataset);
      this.#summarised = dataset;
    } else if (unsettled) {
      const kept = await this.engine.run(run, "dropStale", dataset, settings, unsettled.chosen);
      if (this.#history.present === step) this.#history.amend({ dataset, settings: kept });
    } else if (this.#planned !== planKey || !this.plan) {
      this.plan = await this.engine.run(run, "plan", dataset, settings);
      this.#planned = planKey;
    } else {
      const { view } = this;
      const training = { dataset, options: this.plan.options, boosts };
      const report = await this.engine.run(run, "train", training, view);
      if (!report) return;
      this.#latest = { report, source: dataset.data.source };
      this.#reported = step;
      this.results++;
      if (this.view !== view) this.look({});
    }
    this.#changed();
  }
}
