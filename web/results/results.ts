// The results column: the answer, the metrics, and one view at a time.

import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { notesList, progressBar } from "../controls/feedback.js";
import { define, Part } from "../element/part.js";
import { answer } from "../text/answer.js";
import { type View, views } from "../views/views.js";
import { metricCards } from "./metrics.js";

class Results extends Part<{ viewWidth: number }> {
  protected local = { viewWidth: 0 };

  readonly #observer = new ResizeObserver(([entry]) =>
    this.setLocal({ viewWidth: Math.floor(entry?.contentRect.width ?? 0) }),
  );

  protected override firstUpdated(): void {
    const panel = this.querySelector("[role=tabpanel]");
    if (panel) this.#observer.observe(panel);
  }

  #status(): TemplateResult | typeof nothing {
    const { session } = this;
    const { training, report } = session;
    if (training.busy || session.upToDate) return progressBar("Training", training);
    const cause = training.failure
      ? "These settings could not be trained."
      : "Training was cancelled.";
    return html`
      <div class="progress">
        <span>${cause} ${report ? "The results are for earlier settings." : nothing}</span>
        <button class="link" @click=${() => session.train()}>Train again</button>
      </div>`;
  }

  #summary(): TemplateResult {
    const { report, table, plan, training } = this.session;
    const phrases = report
      ? answer(report)
      : [training.busy ? "Training the first models…" : "No result yet."];
    const notes = [table, plan?.setup, report, report?.baseline, report?.boosted];
    return html`
      <p class="answer" aria-live="polite">${phrases.map((phrase) =>
        typeof phrase === "string" ? phrase : html`<b class=${phrase.as}>${phrase.text}</b>`,
      )}</p>
      ${report && metricCards(report)}
      ${notesList(notes.flatMap((holder) => holder?.notes ?? []))}`;
  }

  #tabs(offered: View[], shown: View): TemplateResult {
    const move = (event: KeyboardEvent): void => {
      const at = offered.indexOf(shown);
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % offered.length, Home: 0, End: -1 }[
        event.key
      ];
      if (to === undefined) return;
      event.preventDefault();
      const tab = this.querySelector<HTMLElement>(`#tab-${offered.at(to)?.name}`);
      tab?.focus();
      tab?.click();
    };
    return html`
      <div class="tabs" role="tablist" aria-label="Views" @keydown=${move}>
        ${offered.map(
          (view) => html`
            <button role="tab" id="tab-${view.name}" aria-controls="view" aria-selected=${view === shown}
              tabindex=${view === shown ? 0 : -1}
              @click=${() => this.session.look({ name: view.name })}>${view.label}</button>`,
        )}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { viewWidth } = this.local;
    const offered = views.filter((view) => view.offered?.(session.report) ?? true);
    const shown = offered.find(({ name }) => name === session.view.name) ?? views[0];
    return html`
      <section class="results" aria-label="Results" aria-busy=${session.training.busy || session.reading.busy}>
        <div class="status" role="status">${this.#status()}</div>
        <div class="summary">${this.#summary()}</div>
        <div class="card">
          ${this.#tabs(offered, shown)}
          <div id="view" role="tabpanel" aria-labelledby="tab-${shown.name}">
            ${cache(viewWidth > 0 ? shown.render(session, viewWidth) : nothing)}
          </div>
        </div>
      </section>`;
  }
}

define("feature-boost-results", Results);
