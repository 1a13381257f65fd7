// Step 1: where the data comes from, and what to predict.

import { html, nothing, type TemplateResult } from "lit";
import { samples } from "../samples/catalogue.js";
import { type SampleName, sampleNames } from "../state/document.js";
import { withOption, withRole } from "../state/edits.js";
import { formatCount } from "../text/numbers.js";
import { errorBox, failureFor, progressBar } from "./feedback.js";
import { bareSelect, type Choice, fileButton, iconButton, plainChoices, select } from "./fields.js";
import { define, Part } from "./part.js";
import { readingSettings } from "./reading-settings.js";

class DataPanel extends Part<{ pasting: boolean }> {
  protected local = { pasting: false };

  #source(): TemplateResult {
    const { session } = this;
    const { source } = session.dataset.data;
    const choices = sampleNames.map(
      (name): Choice<SampleName | undefined> => [name, samples[name].label],
    );
    return bareSelect({
      label: "Data set",
      value: source.kind === "sample" ? source.name : undefined,
      choices: source.kind === "sample" ? choices : [[undefined, source.name], ...choices],
      choose: (name) => name && session.intake.openSample(name),
    });
  }

  async #togglePaste(): Promise<void> {
    this.setLocal({ pasting: !this.local.pasting });
    await this.updateComplete;
    this.querySelector<HTMLElement>(this.local.pasting ? "textarea" : "[aria-expanded]")?.focus();
  }

  #pasteBox(): TemplateResult {
    const use = (): void => {
      this.session.intake.openFile(
        new File([this.querySelector("textarea")?.value ?? ""], "Pasted data"),
      );
      this.#togglePaste();
    };
    return html`
      <textarea rows="5" wrap="off" spellcheck="false" aria-label="CSV text"
        placeholder="Paste CSV text, or cells from a spreadsheet"></textarea>
      <button class="button plain" @click=${use}>Use this data</button>`;
  }

  #incoming(): TemplateResult | typeof nothing {
    const { intake, view } = this.session;
    const { incoming, reading } = intake;
    // The Data view reports on its own changes.
    if (!incoming || (intake.rereading && view.name === "data")) return nothing;
    const { data, file } = incoming;
    const dismiss = (): void => intake.dismiss();
    if (!reading.failure) return progressBar(`Reading ${data.source.name}`, reading, dismiss);
    return html`
      <div class="failed-read">
        <header>
          <h3 class="clip">Could not read ${data.source.name}</h3>
          ${iconButton("close", "Dismiss", true, dismiss)}
        </header>
        ${errorBox(reading.failure)}
        ${
          file &&
          readingSettings(file, data.reading, undefined, (changed) =>
            intake.open({ ...incoming, data: { ...data, reading: changed } }),
          )
        }
      </div>`;
  }

  #target(): TemplateResult {
    const { session } = this;
    const { settings, table, plan } = session;
    const { classes, positive } = plan?.setup ?? {};
    return html`
      <div class="field-row">
        ${select({
          label: "Predict",
          value: settings.target,
          choices: plainChoices(table?.columns.map(({ name }) => name) ?? [settings.target]),
          choose: (column) => session.reshape(withRole(settings, column, "target")),
        })}
        ${
          classes && positive !== undefined
            ? select({
                label: "Positive class",
                value: positive,
                choices: plainChoices(classes),
                choose: (name) =>
                  session.reshape(withOption(settings, "positive", name), "positive"),
              })
            : nothing
        }
      </div>`;
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { table } = session;
    const { source } = session.dataset.data;
    return html`
      <section class="panel" aria-labelledby="data-title">
        <header>
          <h2 id="data-title">Data</h2>
          ${
            table &&
            html`<button class="link" title="See the columns" @click=${() => session.look({ name: "data" })}>
              ${formatCount(table.rowCount, "row")} × ${formatCount(table.columns.length, "column")}
            </button>`
          }
        </header>
        ${this.#source()}
        ${source.kind === "sample" ? html`<p class="hint">${samples[source.name].about}</p>` : nothing}
        <div class="button-row">
          ${fileButton("Open a CSV", "primary", (file) => session.intake.openFile(file))}
          <button class="button plain" aria-expanded=${this.local.pasting} @click=${() => this.#togglePaste()}>Paste</button>
          <span class="hint">or drop it here</span>
        </div>
        ${this.local.pasting ? this.#pasteBox() : nothing}
        ${this.#incoming()}
        ${this.#target()}
        ${errorBox(failureFor("data", session))}
      </section>`;
  }
}

define("feature-boost-data", DataPanel);
