// Exporting a model, and scoring another file with it.

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../controls/download.js";
import { errorBox, notesList, progressBar } from "../controls/feedback.js";
import { bareSelect, type Choice, fileButton } from "../controls/fields.js";
import { icon } from "../controls/icons.js";
import { define, Part } from "../controls/part.js";
import { readingSettings } from "../controls/reading-settings.js";
import { Activity } from "../session/activity.js";
import type { Reading } from "../state/document.js";
import { formatCount, formatNumber } from "../text/numbers.js";
import type { ScoredFile } from "../worker/score-file.js";
import type { Cell } from "../worker/scored-csv.js";
import type { Format, ModelChoice, Trained } from "../worker/use-tasks.js";
import { formatList, type Outline } from "./formats.js";
import { viewHeading } from "./heading.js";

interface Local {
  which: Trained | File;
  saved?: { file: File; outline: Outline };
  /** The last one asked for. */
  format?: Format;
  input?: { file: File; reading: Reading };
  scored?: ScoredFile;
}

const trained: Choice<Trained>[] = [
  ["boosted", "Boosted, as shown"],
  ["all-rows", "Boosted, retrained on all rows"],
  ["baseline", "Baseline, as shown"],
];

function stem(fileName: string): string {
  return fileName.replace(/\.\w+$/, "");
}

/** The model's columns come first here, where they would otherwise be out of sight. */
function preview({ preview: [header = [], ...rows], added }: ScoredFile): TemplateResult {
  const arrange = (row: Cell[]): Cell[] => [...row.slice(-added), ...row.slice(0, -added)];
  const style = (column: number): string => (column < added ? "added" : "");
  return html`
    <div class="cells" tabindex="0" role="group" aria-label="The first scored rows">
      <table>
        <thead><tr>${arrange(header).map((name, column) => html`<th scope="col" class=${style(column)}>${name}</th>`)}</tr></thead>
        <tbody>
          ${rows.map((row) => html`<tr>${arrange(row).map((cell, column) => html`<td class=${style(column)}>${typeof cell === "number" ? formatNumber(cell, 4) : cell}</td>`)}</tr>`)}
        </tbody>
      </table>
    </div>`;
}

class UseView extends Part<Local> {
  protected local: Local = { which: "boosted" };

  readonly #opening = new Activity(() => this.requestUpdate());
  readonly #exporting = new Activity(() => this.requestUpdate());
  readonly #scoring = new Activity(() => this.requestUpdate());
  #scoredFor: unknown[] = [];

  /** Undefined while the page's models are not those of its settings. */
  get #model(): ModelChoice | undefined {
    const { which } = this.local;
    const { recipe } = this.session;
    return which instanceof File ? which : recipe && { ...recipe, which };
  }

  /** Scores never outlast the model or the file that they came from. */
  protected override willUpdate(): void {
    const { which, input } = this.local;
    const model = this.#model;
    const causes = [which, input, which instanceof File || (model && this.session.settings)];
    if (causes.every((cause, index) => cause === this.#scoredFor[index])) return;
    this.#scoredFor = causes;
    this.local = { ...this.local, scored: undefined };
    this.#scoring.cancel();
    if (this.#exporting.failure) this.#exporting.cancel();
    if (!model || !input) return;
    this.#scoring.start(async (run) => {
      const scored = await this.session.engine.run(run, "score", model, input.file, input.reading);
      this.setLocal({ scored });
    });
  }

  get #outline(): Outline | undefined {
    const { which, saved } = this.local;
    if (which instanceof File) return saved?.outline;
    const { report, recipe } = this.session;
    return recipe && report && { kind: report.kind, isLinear: !!report.boosted.weights };
  }

  #save(format: Format, ending: string): void {
    const model = this.#model;
    if (!model) return;
    const source = model instanceof File ? model : this.session.dataset.data.source;
    this.setLocal({ format });
    this.#exporting.start(async (run) =>
      download(
        await this.session.engine.run(run, "exportAs", model, format),
        stem(source.name) + ending,
      ),
    );
  }

  #load(file: File): void {
    this.#opening.start(async (run) => {
      const outline = await this.session.engine.run(run, "checkModel", file);
      this.setLocal({ saved: { file, outline }, which: file });
    });
  }

  /** A value that meant "missing" in training, such as -999, must not be scored as a number. */
  #take(file: File): void {
    const { missing } = this.local.which instanceof File ? {} : this.session.dataset.data.reading;
    this.setLocal({ input: { file, reading: { missing } } });
  }

  #outcome({ file, reading }: NonNullable<Local["input"]>): TemplateResult {
    const { scored } = this.local;
    const { failure } = this.#scoring;
    const reread = (changed: Reading): void => this.setLocal({ input: { file, reading: changed } });
    return html`
      ${progressBar(`Scoring ${file.name}`, this.#scoring)}
      ${errorBox(failure)}
      ${scored && html`${preview(scored)}${notesList(scored.notes)}`}
      <details class="options" .open=${failure !== undefined}>
        <summary>How ${file.name} is read</summary>
        ${readingSettings(file, reading, scored?.dialect, reread)}
      </details>`;
  }

  protected override render(): TemplateResult {
    const { which, saved, format, input, scored } = this.local;
    const choices: Choice<Local["which"]>[] = saved
      ? [...trained, [saved.file, saved.file.name]]
      : trained;
    const choose = (value: Local["which"]): void => this.setLocal({ which: value });
    return html`
      ${viewHeading("Export the model", "The models shown never saw the held-out rows. To ship one, retrain it on all rows.")}
      <div class="stack">
        <div class="button-row">
          ${bareSelect({ label: "Model to use", value: which, choices, choose })}
          ${fileButton("Open a saved model", "plain", (file) => this.#load(file))}
        </div>
        ${progressBar("Opening the model", this.#opening)}
        ${errorBox(this.#opening.failure)}
        ${formatList({
          model: this.#outline,
          isSample: !(which instanceof File) && this.session.dataset.data.source.kind === "sample",
          failed: format && { format, failure: this.#exporting.failure },
          save: (...chosen) => this.#save(...chosen),
        })}
        ${progressBar("Preparing the model", this.#exporting)}
      </div>
      ${viewHeading("Score another file", "The model above scores each row, matching columns by name. You get your file back with the scores added.")}
      <div class="stack">
        <div class="button-row">
          ${fileButton("Choose a CSV to score", scored ? "plain" : "primary", (file) => this.#take(file))}
          ${
            input && scored
              ? html`
                <button class="button primary" @click=${() => download(scored.csv, `${stem(input.file.name)}-scored.csv`)}>
                  ${icon("download")}Download ${formatCount(scored.rowCount, "scored row")}
                </button>`
              : nothing
          }
        </div>
        ${input && this.#outcome(input)}
      </div>`;
  }
}

define("feature-boost-use", UseView);
