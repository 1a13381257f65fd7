// Chapter 4: AdaBoost's row weights, round by round.

import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { type Frame, plot } from "../../charts/plot.js";
import { boostSlider, slider } from "../controls.js";
import { type Figure, inBlue, inOrange, panels } from "../figure.js";
import { fixed } from "../fixed.js";
import type { Stump, Vote } from "../lab/trees.js";
import { legend } from "./marks.js";

/** Leaves room for a heavy page at the edge. */
const edge = 0.06;

/** Shades each side of the stump that votes for a hit. */
function votes({ x, y, left, right, top, bottom }: Frame, stump: Stump): SVGTemplateResult {
  const upright = stump.feature === "freshness";
  const cut = (upright ? x : y)(stump.threshold);
  const sides = upright
    ? {
        below: `M${left},${top}H${cut}V${bottom}H${left}z`,
        above: `M${right},${top}H${cut}V${bottom}H${right}z`,
      }
    : {
        below: `M${left},${bottom}V${cut}H${right}V${bottom}z`,
        above: `M${left},${top}V${cut}H${right}V${top}z`,
      };
  const shaded = (["below", "above"] as const).filter((side) => stump[side] > 0);
  return svg`
    ${shaded.map((side) => svg`<path class="zone" d=${sides[side]} />`)}
    <path class="cut" d=${upright ? `M${cut},${top}V${bottom}` : `M${left},${cut}H${right}`} />`;
}

function chart({ pages, stump }: Vote, model: string, width: number): TemplateResult {
  const options = {
    label: `The ${model} model’s row weights, and its stump on ${stump.feature}`,
    width,
    height: 300,
    x: { domain: [-edge, 1 + edge] as [number, number], label: "Freshness" },
    y: { domain: [-edge, 1 + edge] as [number, number], label: "Match" },
  };
  return plot(options, (frame) => {
    const marks = pages.map(({ freshness, match, hit, weight, wrong }) => {
      const radius = 6 * Math.sqrt(weight);
      return svg`
        <g transform="translate(${frame.x(freshness)} ${frame.y(match)})">
          <circle class=${hit ? "hit" : "miss"} r=${radius} />
          ${wrong ? svg`<rect class="wrong" x=${-radius - 3} y=${-radius - 3} width=${2 * radius + 6} height=${2 * radius + 6} />` : null}
        </g>`;
    });
    return svg`<g class="votes ${model}">${votes(frame, stump)}${marks}</g>`;
  });
}

export const adaboost: Figure<"adaboost"> = {
  controls: [slider("round", "Round", [1, 12, 1]), boostSlider(0, 3)],
  draw: ({ result: { baseline, boosted } }, width) => html`
    ${legend({ Hit: "is-hit", Miss: "is-miss", "Stump says hit": "is-area zone", "Stump is wrong": "is-wrong" })}
    ${panels(width, [
      [inBlue("Baseline"), (room) => chart(baseline, "baseline", room)],
      [inOrange("Boosted"), (room) => chart(boosted, "boosted", room)],
    ])}`,
  say({ result: { baseline, boosted } }) {
    const clause = (
      name: string,
      { stump, error, beta }: Vote,
      ink: typeof inBlue,
    ): TemplateResult =>
      html`<span class="clause">${name} splits on ${stump.feature}: error ${ink(fixed(error, 3))}, beta ${ink(fixed(beta, 3))}.</span>`;
    return html`${clause("Baseline", baseline, inBlue)} ${clause("Boosted", boosted, inOrange)}`;
  },
};
