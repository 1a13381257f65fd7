// Chapter 5: residual trees, gradient and Newton leaves, and the additive model.

import { curveStepAfter } from "d3-shape";
import { html, svg, type TemplateResult } from "lit";
import { domainOf, type Point, pairLines, plot } from "../../charts/plot.js";
import { boostSlider, slider } from "../controls.js";
import { type Figure, inBlue, inOrange, panels } from "../figure.js";
import { fixed } from "../fixed.js";
import { bothModels, dots, freshnessAxis, legend, stroke } from "./marks.js";

function lastOf(curve: Point[]): number {
  return curve.at(-1)?.[1] ?? 0;
}

/** From a curve's left end to its right. */
function riseOf(curve: Point[]): string {
  return fixed(lastOf(curve) - (curve[0]?.[1] ?? 0), 1);
}

export const residuals: Figure<"residuals"> = {
  controls: [slider("round", "Rounds", [1, 30, 1]), boostSlider(0, 6, 0.5)],
  draw({ result: { points, targets, curves } }, width) {
    const chart = plot(
      {
        label: "The baseline and boosted sums of stumps, against freshness",
        width,
        height: 320,
        x: freshnessAxis,
        y: { domain: [0, 12], label: "Click rate (%)" },
      },
      (frame) =>
        svg`${dots(frame, points)}${dots(frame, targets, "target")}${pairLines(frame, curves, true)}`,
    );
    return html`${legend({ Label: "is-page", "Label + offset": "is-target", ...bothModels })}${chart}`;
  },
  say: ({ result: { curves } }) =>
    html`From stalest to freshest, the baseline rises by ${inBlue(riseOf(curves.baseline))} and the
      boosted model by ${inOrange(riseOf(curves.boosted))}.`,
};

export const leaves: Figure<"leaves"> = {
  controls: [boostSlider(1, 4, 0.5)],
  draw({ settings: { boost }, result: { gradient, newton } }, width) {
    const asked: Point[] = [
      [0, boost],
      [100, boost],
    ];
    const chart = plot(
      {
        label: "The boost delivered as rounds are added, by gradient leaves and by Newton leaves",
        width,
        height: 270,
        x: { domain: [0, 100], label: "Rounds" },
        y: { domain: [0, 4.5], label: "Boost delivered" },
      },
      (frame) => svg`
        ${stroke(frame, asked, "fit is-dotted")}
        ${stroke(frame, newton, "boosted-line")}${stroke(frame, gradient, "boosted-line is-dashed")}
        ${dots(frame, [...newton, ...gradient], "head", 2.5)}`,
    );
    const keys = {
      "Asked for": "is-fit is-dotted",
      "Newton leaves": "is-boosted",
      "Gradient leaves": "is-boosted is-dashed",
    };
    return html`${legend(keys)}${chart}`;
  },
  say: ({ settings, result: { gradient, newton } }) =>
    html`Of a boost of ${fixed(settings.boost, 1)}, 100 rounds deliver ${inOrange(fixed(lastOf(newton)))}
      with Newton leaves and ${inOrange(fixed(lastOf(gradient)))} with gradient leaves.`,
};

const traitNames: Record<string, string> = {
  freshness: "Freshness",
  match: "Match",
  minutes: "Minutes to read",
};

export const shapes: Figure<"shapes"> = {
  controls: [boostSlider(-4, 8, 0.5)],
  draw: ({ result }, width) => html`
    ${legend(bothModels)}
    ${panels(
      width,
      result.map(({ feature, curves }) => [
        traitNames[feature],
        (room): TemplateResult =>
          plot(
            {
              label: `What ${feature} adds to the score`,
              width: room,
              height: 210,
              x: {
                domain: domainOf(
                  curves.baseline.map(([x]) => x),
                  3,
                ),
              },
              y: { domain: [-6, 6], label: "Score" },
            },
            (frame) => pairLines(frame, curves, true, curveStepAfter),
          ),
      ]),
    )}`,
  say: ({ result }) =>
    html`From end to end, ${result.slice(0, 2).map(
      ({ feature, curves }, index) =>
        html`${index > 0 ? ", and " : ""}the ${feature} curve rises by ${inBlue(riseOf(curves.baseline))} before
          and ${inOrange(riseOf(curves.boosted))} after`,
    )}.`,
};
