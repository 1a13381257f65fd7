// Chapter 2: the exact shift.

import { html, svg } from "lit";
import { type Point, pairLines, plot } from "../../charts/plot.js";
import { boostSlider, choice } from "../controls.js";
import { type Figure, inBlue, inOrange } from "../figure.js";
import { fixed } from "../fixed.js";
import type { Line } from "../lab/linear.js";
import { bothModels, dots, ends, legend, shifts, stroke } from "./marks.js";

function equation({ intercept, slope }: Line): string {
  return `${fixed(intercept, 1)} ${slope < -0.05 ? "−" : "+"} ${fixed(Math.abs(slope), 1)}x`;
}

export const line: Figure<"line"> = {
  controls: [boostSlider(-0.5, 2.5)],
  draw({ settings: { boost }, result: { baseline, boosted, points } }, width) {
    const some = points.filter((_, row) => row % 4 === 0);
    const lifted = some.map(([x, y]): Point => [x, y + boost * x]);
    const chart = plot(
      {
        label: "The baseline line through the data, and the boosted line",
        width,
        height: 320,
        x: { domain: [0, 10], label: "x" },
        y: { domain: [-5, 30], label: "y" },
      },
      (frame) => svg`
        ${some.map((point, row) => stroke(frame, [point, lifted[row] ?? point], "offset"))}
        ${pairLines(frame, { baseline: ends(baseline, 10), boosted: ends(boosted, 10) }, true)}
        ${dots(frame, some, "page solid", 4)}`,
    );
    return html`${legend({ Data: "is-page", ...bothModels, "Offset, cx": "is-offset" })}${chart}`;
  },
  say: ({ result: { baseline, boosted } }) =>
    html`The baseline is ${inBlue(equation(baseline))}. The boosted model is ${inOrange(equation(boosted))}.`,
  solved: ({ result }) => Math.abs(result.boosted.slope) < 1e-6,
};

export const weights: Figure<"weights"> = {
  controls: [
    choice("model", "Model", {
      "least-squares": "Least squares",
      logistic: "Logistic",
      svm: "SVM",
      "rank-svm": "RankSVM",
    }),
    boostSlider(-1, 3),
  ],
  draw: ({ result }, width) => shifts(result, "Weights without and with the boost", width),
  say({ result }) {
    const changes = result.map(({ baseline, boosted }) => boosted - baseline);
    const [own = 0, ...others] = changes;
    return html`The weight of freshness changes by ${inOrange(fixed(own, 3))}. The largest change in any
      other weight is <b>${fixed(Math.max(...others.map(Math.abs)), 3)}</b>.`;
  },
};
