// Chapter 7: what a boost costs, and a boost against the feature's own direction.

import type { Metric } from "featureboost";
import { html } from "lit";
import { costCurve } from "../../charts/cost-curve.js";
import { verdict } from "../../text/answer.js";
import { boostSlider, notch } from "../controls.js";
import { type Figure, inBlue, inOrange } from "../figure.js";
import { fixed } from "../fixed.js";
import { bothModels, legend, shifts } from "./marks.js";

export const cost: Figure<"cost"> = {
  controls: [boostSlider(0, 3)],
  draw({ settings: { boost }, result: { curve, limit, chosen } }, width) {
    const chart = costCurve({
      name: "freshness",
      width,
      domain: [0, 3],
      tried: curve.map((point) => [point.boost, point.metrics[0] as Metric]),
      alternative: [],
      free: [0, limit],
      present: [boost, chosen],
      control: html``,
    });
    const areas = { "95% interval": "is-area band", "Within noise": "is-area free-range" };
    return html`${legend({ ...bothModels, ...areas })}${chart}`;
  },
  say: ({ result: { chosen } }) =>
    html`Held-out NDCG goes from ${inBlue(fixed(chosen.baseline, 3))} to ${inOrange(fixed(chosen.boosted, 3))},
      which is <b>${verdict(chosen) === "within noise" ? "" : "measurably "}${verdict(chosen)}</b>.`,
  solved: ({ settings: { boost }, result: { limit } }) => boost <= limit && boost + notch > limit,
};

export const reliance: Figure<"reliance"> = {
  controls: [boostSlider(-8, 4, 0.5)],
  draw: ({ result }, width) => shifts(result, "Mean absolute SHAP value of each feature", width),
  say: ({ result: [freshness] }) =>
    html`Freshness moves the average page’s score by ${inBlue(fixed(freshness?.baseline ?? 0))} without the
      boost and by ${inOrange(fixed(freshness?.boosted ?? 0))} with it.`,
};
