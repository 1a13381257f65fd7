// One tree of the baseline beside the same tree of the boosted model, under a strip of them all.

import { max, range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { betaChart } from "../charts/beta-chart.js";
import { type TreeDiagram, treeDiagram } from "../charts/tree-diagram.js";
import { depthOf, isSplit, nodesOf } from "../charts/tree-layout.js";
import { treeStrip } from "../charts/tree-strip.js";
import { chartDownloads } from "../controls/chart-downloads.js";
import { select } from "../controls/fields.js";
import { define, Part } from "../controls/part.js";
import { Player } from "../controls/player.js";
import { Zoom } from "../controls/zoom.js";
import { alignedFormat, formatCount, formatNumber } from "../text/numbers.js";
import { describeStop, voteName } from "../text/splits.js";
import type { TreesDetail } from "../worker/details/trees.js";
import type { Report } from "../worker/report.js";
import { classPicker, lineLegend, rowPicker, viewHeading, waiting } from "./heading.js";
import { type Side, sideNames, sidesOf } from "./sides.js";

const leastTreeWidth = 394;
const levelsAtFirst = 4;
/** More at once would be slow to draw. Deeper splits open one by one. */
const mostLevels = 6;

class TreesView extends Part<{ levels: number }> {
  protected local = { levels: levelsAtFirst };

  readonly #player = new Player(this);
  readonly #zoom = new Zoom(this);
  /** What the user has opened and closed holds for as long as this stays the same. */
  #showing = "";
  #revealed = "";
  #opened = { baseline: new Map<string, boolean>(), boosted: new Map<string, boolean>() };

  #diagram(
    report: Report,
    detail: TreesDetail,
    side: Side,
    width: number,
  ): TreeDiagram | undefined {
    const { tree, trail } = detail[side];
    if (!tree) return undefined;
    const nodes = [detail.baseline, detail.boosted].flatMap((each) =>
      each.tree ? nodesOf(each.tree.root) : [],
    );
    const largest = max(nodes, (node) => (isSplit(node) ? 0 : Math.abs(node.value))) ?? 0;
    const opened = this.#opened[side];
    return treeDiagram(tree.root, {
      label: `${sideNames[side]} tree`,
      width,
      fontFamily: getComputedStyle(this).fontFamily,
      features: new Map(report.features.map((feature) => [feature.name, feature])),
      boosted: new Set(report.effects.map(({ feature }) => feature)),
      largest,
      leafHeading: detail.betas ? "Vote" : "Adds",
      formatLeaf: detail.betas ? (vote) => voteName(report, vote) : alignedFormat(largest, 3, true),
      levels: this.local.levels,
      opened,
      open: (path, open) => {
        opened.set(path, open);
        this.requestUpdate();
      },
      trail,
    });
  }

  #levelPicker({ baseline, boosted }: TreesDetail): TemplateResult | typeof nothing {
    const depth = max([baseline, boosted], ({ tree }) => tree && depthOf(tree.root)) ?? 0;
    if (depth <= 2) return nothing;
    const most = Math.min(depth, mostLevels);
    return select({
      label: "Levels",
      value: Math.min(this.local.levels, most),
      choices: range(2, most + 1).map((levels) => [levels, String(levels)]),
      choose: (levels) => this.setLocal({ levels }),
    });
  }

  #showWeights(): void {
    // The link is about to go, and would take the keyboard's place with it.
    this.closest(".card")?.querySelector<HTMLElement>("#tab-why")?.focus();
    this.session.look({ name: "why" });
  }

  /** Scrolls each pane, and not the page, to where the row ends or else to the root. */
  protected override updated(): void {
    if (this.#revealed === this.#showing) return;
    this.#revealed = this.#showing;
    for (const pane of this.querySelectorAll(".pane")) {
      const node = pane.querySelector(".leaf.followed") ?? pane.querySelector(".split");
      const box = pane.getBoundingClientRect();
      const top = node?.getBoundingClientRect().top ?? box.top;
      if (top < box.top || top > box.bottom - 40) pane.scrollBy(0, top - box.top - box.height / 2);
    }
  }

  protected override render(): TemplateResult | typeof nothing {
    const { session, width } = this;
    const { report } = session;
    if (!report?.trees) return report ? nothing : waiting;
    const detail = report.trees;
    const { count, index, row, betas, baseline, boosted } = detail;
    const showing = [report.kind, report.shownClass, index, row, this.local.levels].join();
    if (showing !== this.#showing) this.#opened = { baseline: new Map(), boosted: new Map() };
    this.#showing = showing;

    const compared = report.effects.length > 0;
    const sides = sidesOf(report, width, leastTreeWidth);
    const diagrams = sides.shown.map((side) => this.#diagram(report, detail, side, sides.each));
    const zoomButtons = this.#zoom.buttons(
      diagrams.filter((diagram) => diagram !== undefined),
      sides.each,
    );
    const round = (boosted.tree ?? baseline.tree)?.round ?? 0;
    const player = this.#player.render(
      {
        noun: "Tree",
        count,
        index: session.view.tree,
        show: (tree) => session.look({ tree }),
        busy: session.training.busy,
        suffix: report.kind === "additive" ? `, round ${formatCount(round + 1)}` : "",
        track: (room) => treeStrip(baseline.totals, compared ? boosted.totals : undefined, room),
      },
      width,
    );
    return html`
      ${viewHeading(
        "All the trees",
        `${compared ? "A bar is the share of a tree’s splits that boosted features won." : "A bar is how much a tree’s splits gain."} Click one to see its tree.`,
        classPicker(session),
        chartDownloads(),
      )}
      ${count > 0 ? player : nothing}
      ${viewHeading(
        `Tree ${formatCount(index + 1)}${row === undefined ? "" : `, following row ${formatCount(row + 1)}`}`,
        `Yes goes up and no goes down, to a leaf that ${betas ? "casts its vote" : "adds to the score"}. Small numbers count rows. Click a split to close or open it.${compared ? " Colour marks a split on a boosted feature, or a closed branch that hides one." : ""}`,
        chartDownloads(),
      )}
      <div class="tools tree-tools unsaved">${rowPicker(session)}${this.#levelPicker(detail)}
        ${betas && session.shows("why") ? html`<button class="link" @click=${() => this.#showWeights()}>See the row weights</button>` : nothing}
        ${zoomButtons}</div>
      ${sides.draw((side) => {
        const { tree } = detail[side];
        const diagram = diagrams[sides.shown.indexOf(side)];
        return [
          tree && betas && `votes with β = ${formatNumber(tree.weight)}`,
          diagram
            ? this.#zoom.pane(diagram)
            : html`<p class="hint">${describeStop(report[side].stop)}</p>`,
        ];
      })}
      ${
        betas && count > 0
          ? html`
            ${viewHeading("β by round", "The fewer weighted rows a tree gets wrong, the more its vote counts.", lineLegend(compared), chartDownloads())}
            ${betaChart(betas, index, compared, width)}`
          : nothing
      }`;
  }
}

define("feature-boost-trees", TreesView);
