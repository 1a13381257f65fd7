// Why a feature wins or loses splits: what each model saw as it began one round.

import { bisectRight, max } from "d3-array";
import type { Feature, RoundState } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { domainOf } from "../charts/plot.js";
import { gainChart, type LeverValues, pullChart, rowWeightsChart } from "../charts/round-charts.js";
import { chartDownloads } from "../controls/chart-downloads.js";
import { define, Part } from "../controls/part.js";
import { Player } from "../controls/player.js";
import { leverName } from "../text/names.js";
import { formatCount } from "../text/numbers.js";
import { describeSplit, describeStop, voteName } from "../text/splits.js";
import {
  describeRound,
  describeVote,
  formatCorrelation,
  formatGain,
  standing,
} from "../text/why.js";
import { classPicker, leverPicker, viewHeading, waiting } from "./heading.js";
import { type Side, sidesOf } from "./sides.js";

const leastChartWidth = 330;

class WhyView extends Part {
  protected local = {};

  readonly #player = new Player(this);

  protected override render(): TemplateResult | typeof nothing {
    const { session, width } = this;
    const { report } = session;
    if (!report) return waiting;
    if (!report.why) {
      return report.boosted.stop.iterations === 0
        ? html`<p class="hint empty">${describeStop(report.boosted.stop)}</p>`
        : nothing;
    }
    const { why, lever, kind } = report;
    const { firstTrees, values } = why;
    const sides = sidesOf(report, width, leastChartWidth);
    const { each } = sides;
    const states = sides.shown.flatMap((side) => why[side] ?? []);
    const featureOf = (feature: string): Feature | undefined =>
      report.features.find(({ name }) => name === feature);
    const isDate = (feature: string): boolean => featureOf(feature)?.type === "date";
    const rows: LeverValues = {
      name: leverName(lever),
      values,
      isLevel: lever.level !== undefined,
      isDate: isDate(lever.feature),
    };
    const drawn = `${formatCount(values.length)} training rows are drawn.`;

    const section = (
      title: string,
      hint: string,
      figure: (state: RoundState, side: Side) => [caption: string, chart: unknown],
    ): TemplateResult => html`
      ${viewHeading(`${title} in round ${formatCount(why.round + 1)}`, hint, chartDownloads())}
      ${sides.draw((side) => {
        const state = why[side];
        return state
          ? figure(state, side)
          : ["", html`<p class="hint">${describeStop(report[side].stop)}</p>`];
      })}`;

    const heaviest = max(states, ({ vote }) => max(vote?.weights ?? [])) ?? 1;
    const weights = (): TemplateResult =>
      section(
        "Row weights",
        `A mark’s area is its row’s weight. Diamonds are rows that this tree gets wrong, so they grow next round. ${drawn}`,
        (state, side) => {
          const root = why.roots[side];
          const asks = root
            ? `${root.feature} ${describeSplit(root, featureOf(root.feature)).test}`
            : "nothing";
          const lanes: [string, string] = [voteName(report, 1), voteName(report, -1)];
          return [
            describeVote(state),
            html`
              <p class="hint clip" title=${asks}>The tree asks first: ${asks}</p>
              ${rowWeightsChart(rows, state, { lanes, heaviest, width: each })}`,
          ];
        },
      );

    const pullDomain = domainOf([0, ...states.flatMap(({ pulls }) => [...pulls])]);
    const pulls = section(
      "Pull",
      `A row’s pull is its negative gradient: above 0, it asks for a higher score. The more the pulls rise or fall with a feature, the more a split on it can gain. ${drawn}`,
      (state) => [
        `rank correlation ${formatCorrelation(state.rankCorrelation)}`,
        pullChart(rows, state.pulls, pullDomain, each),
      ],
    );

    const domain = domainOf([
      0,
      ...states.flatMap(({ gain, rival }) => [gain.best, rival?.best ?? 0]),
    ]);
    const gains = section(
      "Split gain",
      "What a split of all rows would gain at each threshold, beside the other feature that gains the most. The dashed line is that rival’s best.",
      (state) => {
        const { gain, rival } = state;
        const shared = { domain: [0, domain[1]] as typeof domain, toBeat: rival?.best };
        const own = rival ? Math.round(0.56 * each) : each;
        return [
          `${formatGain(gain.best)} at best: ${standing(state)}${rival ? `, ${formatGain(rival.best)}` : ""}`,
          html`<div class="gain-pair">
            ${gainChart(gain, { ...shared, width: own, isDate: rows.isDate })}
            ${rival && gainChart(rival, { ...shared, width: each - own, isRival: true, isDate: isDate(rival.feature) })}
          </div>`,
        ];
      },
    );

    const player = this.#player.render(
      {
        noun: "Round",
        count: firstTrees.length,
        index: bisectRight(firstTrees, session.view.tree) - 1,
        show: (round) => session.look({ tree: firstTrees[round] ?? 0 }),
        busy: session.training.busy,
      },
      width,
    );
    const measured = Object.fromEntries(sides.shown.map((side) => [side, why[side]]));
    return html`
      ${viewHeading(
        "Round by round",
        "Each round fits a tree to what the rounds before it left over. A boost changes what is left over.",
        leverPicker(session),
        classPicker(session),
      )}
      ${player}
      ${kind === "adaboost" ? weights() : nothing}
      <div class="measured unsaved">
        ${describeRound(rows.name, measured, kind !== "additive").map((line) => html`<p>${line}</p>`)}
      </div>
      ${pulls}${gains}`;
  }
}

define("feature-boost-why", WhyView);
