// The results column: the answer, the metrics, and one view at a time.

import { html, nothing, type TemplateResult } from "lit";
import { notesList, progressBar } from "../controls/feedback.js";
import { define, Part } from "../controls/part.js";
import { tabs } from "../state/show.js";
import { answer } from "../text/answer.js";
import { remarks } from "../text/remarks.js";
import { type View, views } from "../views/views.js";
import { metricCards } from "./metrics.js";

class Results extends Part<{ viewWidth: number }> {
  protected local = { viewWidth: 0 };

  readonly #observer = new ResizeObserver((entries) => {
    // A hidden element has no width, and its view should carry on where it was.
    const viewWidth = Math.floor(entries.at(-1)?.contentRect.width ?? 0);
    if (viewWidth > 0) this.setLocal({ viewWidth });
  });
  #observed: Element | undefined;
  /** Each view's element is kept, so that it is found as it was left. */
  readonly #elements = new Map<View, Part>();
  #drawn: unknown[] = [];

  get #offered(): View[] {
    const { session } = this;
    const hasTrees = session.report?.boosted.importance;
    return views.filter(({ part, needsTrees }) => session.shows(part) && (hasTrees || !needsTrees));
  }

  get #shown(): View | undefined {
    const offered = this.#offered;
    return offered.find(({ part }) => tabs[part] === this.session.view.name) ?? offered[0];
  }

  protected override updated(): void {
    const { session } = this;
    // The view's height follows from its width, so watching the view itself would be a loop.
    const gauge = this.querySelector(".gauge");
    if (gauge && gauge !== this.#observed) {
      this.#observer.disconnect();
      this.#observer.observe(gauge);
      this.#observed = gauge;
    }
    // The worker computes the detail of the view that the state names, and no other.
    const shown = this.#shown;
    const name = shown && tabs[shown.part];
    if (name && name !== session.view.name && session.upToDate) session.look({ name });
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
    const { session } = this;
    const { report, table, plan, training } = session;
    const phrases = report
      ? answer(report)
      : [training.busy ? "Training the first models…" : "No result yet."];
    const notes = [table, plan?.setup, report, report?.baseline, report?.boosted];
    const answers = session.shows("answer");
    const warnings = answers && report && plan ? remarks(report, plan.setup) : [];
    return html`
      ${
        answers
          ? html`<p class="answer" aria-live="polite">${phrases.map((phrase) =>
              typeof phrase === "string" ? phrase : html`<b class=${phrase.as}>${phrase.text}</b>`,
            )}</p>`
          : nothing
      }
      ${report && session.shows("metrics") ? metricCards(report) : nothing}
      ${warnings.map((remark) => html`<p class="remark">${remark}</p>`)}
      ${answers ? notesList(notes.flatMap((holder) => holder?.notes ?? [])) : nothing}`;
  }

  #tabs(offered: View[], shown: View): TemplateResult {
    const move = (event: KeyboardEvent): void => {
      const at = offered.indexOf(shown);
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % offered.length, Home: 0, End: -1 }[
        event.key
      ];
      if (to === undefined) return;
      event.preventDefault();
      const tab = [...this.querySelectorAll<HTMLElement>("[role=tab]")].at(to);
      tab?.focus();
      tab?.click();
    };
    return html`
      <div class="tabs" role="tablist" aria-label="Views" @keydown=${move}>
        ${offered.map(
          (view) => html`
            <button role="tab" id="tab-${tabs[view.part]}" aria-controls="view" aria-selected=${view === shown}
              tabindex=${view === shown ? 0 : -1}
              @click=${() => this.session.look({ name: tabs[view.part] })}>${view.label}</button>`,
        )}
      </div>`;
  }

  #view(view: View): Part {
    const { session } = this;
    const element =
      this.#elements.get(view) ?? (document.createElement(`feature-boost-${view.part}`) as Part);
    this.#elements.set(view, element);
    const drawn = [view, session.report];
    const unchanged = drawn.every((part, index) => part === this.#drawn[index]);
    this.#drawn = drawn;
    if (!(view.rests && unchanged && session.training.busy)) element.session = session;
    element.width = this.local.viewWidth;
    return element;
  }

  #card(shown: View): TemplateResult {
    const { report, training } = this.session;
    const offered = this.#offered;
    // The first result adds tabs and pushes them down, so none is offered until it has come.
    const tabbed = offered.length > 1 && (report || !training.busy);
    return html`
      <div class="card">
        ${tabbed ? this.#tabs(offered, shown) : nothing}
        <div id="view" role=${tabbed ? "tabpanel" : nothing} aria-labelledby=${tabbed ? `tab-${tabs[shown.part]}` : nothing}>
          <div class="gauge"></div>
          ${this.local.viewWidth > 0 ? this.#view(shown) : nothing}
        </div>
      </div>`;
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const shown = this.#shown;
    return html`
      <section class="results" aria-label="Results" aria-busy=${session.training.busy || session.intake.reading.busy}>
        <div class="status" role="status">${this.#status()}</div>
        <div class="summary">${this.#summary()}</div>
        ${shown && this.#card(shown)}
      </section>`;
  }
}

define("feature-boost-results", Results);
