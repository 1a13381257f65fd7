// Chapter 6: what a split gains.

import { html, svg, type TemplateResult } from "lit";
import { domainOf, pairLines, plot } from "../../charts/plot.js";
import { pullChart } from "../../charts/round-charts.js";
import { formatExact, formatNumber } from "../../text/numbers.js";
import { boostSlider } from "../controls.js";
import { type Figure, inBlue, inOrange, panels } from "../figure.js";
import { fixed } from "../fixed.js";
import type { SettingsOf } from "../lab/experiments.js";
import { mapPair } from "../lab/pairs.js";
import { bothModels, freshnessAxis, legend, stroke } from "./marks.js";

/** The first press picks a bar, and the second trades it for another. */
function press(place: number, { pulls, picked }: SettingsOf<"swap">): Partial<SettingsOf<"swap">> {
  if (picked === undefined) return { picked: place };
  const [first = 0, second = 0] = [pulls[picked], pulls[place]];
  return { pulls: pulls.with(picked, second).with(place, first), picked: undefined };
}

export const swap: Figure<"swap"> = {
  controls: [() => html`<p class="instruction">Press one bar and then another to swap them.</p>`],
  draw({ settings: { pulls, picked }, result }, _width, change) {
    const bar = (pull: number, place: number): TemplateResult => html`
      <button type="button" class=${pull < 0 ? "down" : "up"} style="--size: ${Math.abs(pull)}"
        aria-label="Page ${place + 1}, pull ${formatExact(pull)}" aria-pressed=${place === picked}
        @click=${() => change((now) => press(place, now))}>
        <i></i><span>${formatExact(pull)}</span>
      </button>`;
    const half = pulls.length / 2;
    const side = (name: string, from: number, mean: number): TemplateResult => html`
      <div role="group" aria-label=${name}>
        <div class="bars" style="--mean: ${mean}">
          ${pulls.slice(from, from + half).map((pull, index) => bar(pull, from + index))}
        </div>
        <p>${name}: mean <b>${fixed(mean)}</b></p>
      </div>`;
    return html`
      <div class="swap">${side("Staler", 0, result.left)}${side("Fresher", half, result.right)}</div>`;
  },
  say: ({ result: { left, right, gain } }) =>
    html`The gap between the means is <b>${fixed(right - left)}</b>, and the split gains <b>${fixed(gain)}</b>.`,
  solved: ({ result: { left, right }, settings: { pulls } }) => {
    const [stale, fresh] = [pulls.slice(0, pulls.length / 2), pulls.slice(pulls.length / 2)];
    return right > left
      ? Math.max(...stale) < Math.min(...fresh)
      : Math.max(...fresh) < Math.min(...stale);
  },
};

export const gain: Figure<"gain"> = {
  controls: [boostSlider(0, 10, 0.5)],
  draw({ result }, width) {
    const { boosted } = result;
    const lever = { name: "Freshness", values: boosted.freshness };
    const pulls = (room: number): TemplateResult =>
      html`<div style="--side: var(--boosted)">${pullChart(lever, boosted.pulls, [-14, 14], room)}</div>`;
    const gains = (room: number): TemplateResult =>
      plot(
        {
          label: "The gain of a split on freshness at each threshold, beside the best rival",
          width: room,
          height: 230,
          x: { ...freshnessAxis, label: "Threshold on freshness" },
          y: { domain: domainOf([0, 2 * boosted.rival.best, boosted.best]), label: "Gain" },
        },
        (frame) => svg`
          ${stroke(
            frame,
            [
              [0, boosted.rival.best],
              [1, boosted.rival.best],
            ],
            "fit is-dotted",
          )}
          ${pairLines(
            frame,
            mapPair(result, (contest) => contest.gains),
            true,
          )}`,
      );
    return html`
      ${legend({ ...bothModels, [`Best split on ${boosted.rival.feature}`]: "is-fit is-dotted" })}
      ${panels(width, [
        ["The pulls line up", pulls],
        ["The gain climbs", gains],
      ])}`;
  },
  say: ({ result: { baseline, boosted } }) =>
    html`Rank correlation of pull with freshness: ${inBlue(fixed(baseline.rankCorrelation))} before,
      ${inOrange(fixed(boosted.rankCorrelation))} after. Best gain: ${inBlue(formatNumber(baseline.best))} before,
      ${inOrange(formatNumber(boosted.best))} after, against <b>${formatNumber(boosted.rival.best)}</b>.
      The split goes to <b>${boosted.best >= boosted.rival.best ? "freshness" : boosted.rival.feature}</b>.`,
};
