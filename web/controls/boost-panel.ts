// Step 3: a slider and a number box for each feature or level.

import { sort } from "d3-array";
import type { LeverSummary, Setup } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { leverLabel } from "../charts/lever-label.js";
import { bareLever, strengthOf } from "../state/edits.js";
import { leverName, matches } from "../text/names.js";
import { formatBrief, formatCount } from "../text/numbers.js";
import { naturalReach, roundReach, setBoost } from "./boost-slider.js";
import { errorBox, failureFor } from "./feedback.js";
import { iconButton, inputOf, searchBox, showMore } from "./fields.js";
import { define, Part } from "./part.js";

const searchableFrom = 9;
const page = 24;

class BoostPanel extends Part<{ query: string; limit: number }> {
  protected local = { query: "", limit: page };

  #listed: { setup?: Setup; query: string; levers: LeverSummary[] } = { query: "", levers: [] };
  /** A typed boost stretches its slider, which must not shrink again under a drag. */
  readonly #reaches = new WeakMap<LeverSummary, number>();

  /** Names of the levers that were boosted when the list was made, or have been from the list since. */
  #known = new Set<string>();

  /**
   * Boosted levers come first. A slider must stay under the hand, so the order changes only for a
   * search or for a boost that was set elsewhere.
   */
  #levers(setup: Setup): LeverSummary[] {
    const { query } = this.local;
    const boosted = this.session.settings.boosts.map(leverName);
    const surprised = boosted.some((name) => !this.#known.has(name));
    if (this.#listed.setup !== setup || this.#listed.query !== query || surprised) {
      this.#known = new Set(boosted);
      const levers = sort(
        setup.levers.filter((lever) => matches(leverName(lever), query)),
        (lever) => strengthOf(this.session.settings, lever) === 0,
        (lever) => lever.level !== undefined,
      );
      this.#listed = { setup, query, levers };
    }
    return this.#listed.levers;
  }

  #lever(lever: LeverSummary, setup: Setup): TemplateResult {
    const { session } = this;
    const name = leverName(lever);
    const strength = strengthOf(session.settings, lever);
    const held = this.#reaches.get(lever) ?? naturalReach(setup, lever);
    const wanted = Math.abs(strength) > held ? 1.5 * Math.abs(strength) : held;
    const { step, reach } = roundReach(wanted);
    this.#reaches.set(lever, reach);

    const boost = (value: number, gesture?: string): void => {
      this.#known.add(name);
      setBoost(session, lever, value, gesture);
    };
    // Goal seek finds more digits than the box can hold.
    const written = String(
      String(strength).length > 10 ? Number(strength.toPrecision(4)) : strength,
    );
    const type = (event: Event): void => {
      const input = inputOf(event);
      if (input.validity.badInput) input.value = written;
      else boost(input.valueAsNumber || 0);
    };
    const perDeviation = strength !== 0 && lever.level === undefined;
    return html`
      <li class="lever ${strength === 0 ? "" : "active"}">
        ${leverLabel(lever)}
        <span class="per-deviation" title="Score added per standard deviation of the feature">
          ${perDeviation ? `${formatBrief(strength * lever.scale)}/SD` : nothing}
        </span>
        <input type="range" aria-label="Boost ${name}" min=${-reach} max=${reach} step=${step}
          .style=${`--at: ${strength / reach}`} .value=${live(String(strength))}
          @input=${(event: Event) => boost(inputOf(event).valueAsNumber, name)}
          @change=${() => session.history.endGesture()}>
        <input type="number" step="any" aria-label="Boost ${name}, per unit" .value=${written} @change=${type}>
      </li>`;
  }

  /** The views turn to a lever that a search has singled out. */
  #search(setup: Setup, query: string): void {
    this.setLocal({ query, limit: page });
    const [found, another] = this.#levers(setup);
    if (found && !another) this.session.look({ lever: bareLever(found) });
  }

  #list(setup: Setup): TemplateResult {
    const { query, limit } = this.local;
    const searchable = setup.levers.length >= searchableFrom;
    const levers = this.#levers(setup);
    return html`
      ${
        searchable || query
          ? searchBox(
              `Search ${formatCount(setup.levers.length)} features and levels`,
              query,
              (typed) => this.#search(setup, typed),
            )
          : nothing
      }
      <div class="lever-list">
        <ul>${repeat(levers.slice(0, limit), leverName, (lever) => this.#lever(lever, setup))}</ul>
        ${levers.length === 0 ? html`<p class="hint">No feature matches “${query}”.</p>` : nothing}
        ${showMore(levers.length - limit, page, () => this.setLocal({ limit: limit + page }))}
      </div>`;
  }

  protected override willUpdate(): void {
    // A search means nothing to another data set.
    if (!this.session.plan) this.local = { query: "", limit: page };
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { history, settings, plan } = session;
    const boosted = settings.boosts.length > 0;
    return html`
      <section class="panel boosts" aria-labelledby="boosts-title">
        <header>
          <h2 id="boosts-title">Boosts</h2>
          ${iconButton("undo", "Undo", history.canUndo, () => session.undo())}
          ${iconButton("redo", "Redo", history.canRedo, () => session.redo())}
          <button class="link" aria-disabled=${!boosted}
            @click=${() => boosted && session.tune({ ...settings, boosts: [] })}>Reset</button>
        </header>
        ${errorBox(failureFor("boosts", session))}
        ${plan && this.#list(plan.setup)}
      </section>`;
  }
}

define("feature-boost-levers", BoostPanel);
