import type { Pair } from "featureboost";
import { nothing, svg, type TemplateResult } from "lit";
import { domainOf, type Point, pairLines, plot, wholeTicks } from "./plot.js";

/** AdaBoost's beta in each round, with a rule at the round on show. */
export function betaChart(
  { baseline, boosted }: Pair<number[]>,
  shown: number,
  compared: boolean,
  width: number,
): TemplateResult {
  const points = (betas: number[]): Point[] => betas.map((beta, round) => [round + 1, beta]);
  const rounds = Math.max(2, baseline.length, boosted.length);
  return plot(
    {
      label: "Beta, the say of each round’s tree",
      width,
      height: 190,
      x: { domain: [1, rounds], label: "Round", format: wholeTicks },
      y: { domain: domainOf([0, ...baseline, ...boosted], 4), label: "β" },
    },
    (frame) => {
      const at = frame.x(shown + 1);
      const dot = (style: string, beta?: number): unknown =>
        beta === undefined
          ? nothing
          : svg`<circle class=${style} cx=${at} cy=${frame.y(beta)} r="4" />`;
      return svg`
        <line class="zero" x1=${at} x2=${at} y1=${frame.bottom} y2=${frame.top} />
        ${pairLines(frame, { baseline: points(baseline), boosted: points(boosted) }, compared)}
        ${compared ? dot("head", boosted[shown]) : nothing}${dot("dot", baseline[shown])}`;
    },
  );
}
