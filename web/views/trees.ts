// One tree of the baseline beside the same tree of the boosted model.

import { max } from "d3-array";
import type { Pair } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { betaChart } from "../charts/beta-chart.js";
import { leavesOf, treeDiagram } from "../charts/tree-diagram.js";
import { iconButton, inputOf } from "../controls/fields.js";
import { define, Part } from "../element/part.js";
import { alignedFormat, formatCount, formatNumber } from "../text/numbers.js";
import type { TreesDetail } from "../worker/details/trees.js";
import type { Report } from "../worker/report.js";
import { classPicker, lineLegend, viewHeading } from "./heading.js";

const sideBySideFrom = 820;
const gap = 32;

/** An AdaBoost leaf votes for the positive class or against it. */
function voteName({ classes = [], positive }: Report, vote: number): string {
  if (vote > 0) return `${positive}`;
  return classes.length === 2 ? `${classes.find((name) => name !== positive)}` : "other";
}

class TreesView extends Part<{ unfolded: ReadonlySet<string> }> {
  protected local = { unfolded: new Set<string>() };

  #stepper({ count, trees }: TreesDetail): TemplateResult {
    const { session } = this;
    const index = Math.max(0, Math.min(session.view.tree, count - 1));
    const round = (trees.boosted ?? trees.baseline)?.round ?? 0;
    const show = (tree: number): void => void session.look({ tree });
    return html`
      <div class="stepper">
        ${iconButton("previous", "Previous tree", index > 0, () => show(index - 1))}
        <input type="range" aria-label="Tree" min="1" max=${count} .value=${live(String(index + 1))}
          @input=${(event: Event) => show(inputOf(event).valueAsNumber - 1)}>
        ${iconButton("next", "Next tree", index < count - 1, () => show(index + 1))}
        <span class="position">
          Tree <b>${formatCount(index + 1)}</b> of ${formatCount(count)}${session.report?.kind === "additive" ? `, round ${round + 1}` : nothing}
        </span>
      </div>`;
  }

  #figure(
    report: Report,
    { trees }: TreesDetail,
    side: keyof Pair<unknown>,
    width: number,
  ): TemplateResult {
    const { unfolded } = this.local;
    const tree = trees[side];
    const title = side === "baseline" ? "Baseline" : "Boosted";
    const votes = report.kind === "adaboost";
    const leaves = [trees.baseline, trees.boosted].flatMap((each) =>
      each ? leavesOf(each.root) : [],
    );
    const largest = max(leaves, ({ value }) => Math.abs(value)) ?? 0;
    const { iterations, reason } = report[side].stop;
    return html`
      <figure class="${side}-side">
        <figcaption>
          <b class=${side}>${title}</b>
          ${tree && votes ? html`<span class="hint">votes with β = ${formatNumber(tree.weight)}</span>` : nothing}
        </figcaption>
        ${
          tree
            ? treeDiagram(tree.root, {
                label: `${title} tree`,
                width,
                features: new Map(report.features.map((feature) => [feature.name, feature])),
                boosted: new Set(report.effects.map(({ feature }) => feature)),
                largest,
                leafHeading: votes ? "Vote" : "Adds",
                formatLeaf: votes
                  ? (vote) => voteName(report, vote)
                  : alignedFormat(largest, 3, true),
                unfolded,
                unfold: (path) => this.setLocal({ unfolded: new Set(unfolded).add(path) }),
              })
            : html`<p class="hint">
                This model stopped after ${formatCount(iterations, "round")} (${reason.replaceAll("-", " ")}).
              </p>`
        }
      </figure>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { session, width } = this;
    const { report } = session;
    if (!report?.trees) return nothing;
    const detail = report.trees;
    const compared = report.effects.length > 0;
    const sides = compared ? (["baseline", "boosted"] as const) : (["baseline"] as const);
    const columns = compared && width >= sideBySideFrom ? 2 : 1;
    const each = Math.floor((width - gap * (columns - 1)) / columns);
    const leaf = detail.betas ? "casts its vote" : "adds to the score";
    return html`
      ${viewHeading(
        "Tree by tree",
        `Yes goes up and no goes down, to a leaf that ${leaf}. Small numbers count rows.${compared ? " Splits on a boosted feature are filled." : ""}`,
        classPicker(session),
      )}
      ${detail.count > 0 ? this.#stepper(detail) : nothing}
      <div class="tree-pair" .style=${`grid-template-columns: repeat(${columns}, ${each}px); gap: 20px ${gap}px`}>
        ${sides.map((side) => this.#figure(report, detail, side, each))}
      </div>
      ${
        detail.betas && detail.count > 0
          ? html`
            ${viewHeading("β by round", "The fewer weighted rows a tree gets wrong, the more its vote counts.", lineLegend(compared))}
            ${betaChart(detail.betas, detail.index, compared, width)}`
          : nothing
      }`;
  }
}

define("feature-boost-trees", TreesView);
