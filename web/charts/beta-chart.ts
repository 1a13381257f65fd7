import { max, nice } from "d3-array";
import { curveLinear } from "d3-shape";
import type { Pair } from "featureboost";
import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { formatTick } from "../text/numbers.js";
import { lineChart, type Point } from "./line-chart.js";

/** AdaBoost's beta in each round, with a rule at the round on show. */
export function betaChart(
  { baseline, boosted }: Pair<number[]>,
  shown: number,
  compared: boolean,
  width: number,
): TemplateResult {
  const points = (betas: number[]): Point[] => betas.map((beta, round) => [round + 1, beta]);
  const yDomain = nice(0, max([...baseline, ...boosted]) ?? 1, 4);
  return lineChart(
    { baseline: points(baseline), boosted: points(boosted) },
    {
      label: "Beta, the say of each round’s tree",
      width,
      height: 170,
      xDomain: [1, Math.max(baseline.length, boosted.length)],
      yDomain,
      curve: curveLinear,
      compared,
      formatX: (round) => (Number.isInteger(round) ? formatTick(round) : ""),
      marks(x, y) {
        const at = x(shown + 1);
        const dot = (style: string, beta?: number): SVGTemplateResult | typeof nothing =>
          beta === undefined
            ? nothing
            : svg`<circle class=${style} cx=${at} cy=${y(beta)} r="4" />`;
        return svg`
          <line class="zero" x1=${at} x2=${at} y1=${y(0)} y2=${y(yDomain[1])} />
          ${compared ? dot("head", boosted[shown]) : nothing}${dot("dot", baseline[shown])}`;
      },
    },
  );
}
