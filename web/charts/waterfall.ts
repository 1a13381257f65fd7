// One row's score, built up from the average a feature at a time, under both models.

import { sort, sum } from "d3-array";
import type { Pair, Reasons } from "featureboost";
import { html, svg, type TemplateResult } from "lit";
import { formatCount } from "../text/numbers.js";
import { type Shift, type ShiftTableOptions, shiftTable } from "./shift-table.js";

type Cause = Pick<Shift, "label" | "pushed">;

/** `causes` follow the contributions. Past the `limit` largest, the rest are one step. */
export function waterfall(
  reasons: Pair<Reasons>,
  causes: readonly Cause[],
  limit: number,
  options: ShiftTableOptions,
): TemplateResult {
  const { baseline, boosted } = reasons;
  const all = sort(
    causes.map((cause, index) => ({
      ...cause,
      baseline: baseline.contributions[index] ?? 0,
      boosted: boosted.contributions[index] ?? 0,
    })),
    (step) => !step.pushed,
    (step) => -Math.max(Math.abs(step.baseline), Math.abs(step.boosted)),
  );
  const [steps, rest] = [all.slice(0, limit), all.slice(limit)];
  if (rest.length > 0) {
    steps.push({
      label: html`${formatCount(rest.length, "other feature")}`,
      pushed: false,
      baseline: sum(rest, (step) => step.baseline),
      boosted: sum(rest, (step) => step.boosted),
    });
  }

  // Each model has a lane. A thin line carries its total down from one bar to the next.
  const lanes = options.compared ? ({ baseline: 32, boosted: 68 } as const) : { baseline: 50 };
  const lanesOf = (draw: (side: keyof Pair<number>, y: string) => unknown): unknown =>
    Object.entries(lanes).map(
      ([side, y]) => svg`<g class="lane ${side}">${draw(side as keyof Pair<number>, `${y}%`)}</g>`,
    );
  const total = (label: string, at: Pair<number>, edge: string): Shift => ({
    ...at,
    label: html`<b>${label}</b>`,
    pushed: false,
    drawing: {
      reach: [at.baseline, at.boosted],
      marks: (x) =>
        lanesOf(
          (side, y) => svg`
            <line x1=${x(at[side])} x2=${x(at[side])} y1=${y} y2=${edge} />
            <circle cx=${x(at[side])} cy=${y} r="4" />`,
        ),
    },
  });

  let running = { baseline: baseline.base, boosted: boosted.base };
  const first = total("Average row", running, "100%");
  const rows = steps.map((step): Shift => {
    const from = running;
    const to = { baseline: from.baseline + step.baseline, boosted: from.boosted + step.boosted };
    running = to;
    return {
      ...step,
      signed: true,
      drawing: {
        reach: [to.baseline, to.boosted],
        marks: (x) =>
          lanesOf(
            (side, y) => svg`
              <line x1=${x(from[side])} x2=${x(from[side])} y2=${y} />
              <line class="step" x1=${x(from[side])} x2=${x(to[side])} y1=${y} y2=${y} />
              <line x1=${x(to[side])} x2=${x(to[side])} y1=${y} y2="100%" />`,
          ),
      },
    };
  });
  const last = total("Score", { baseline: baseline.score, boosted: boosted.score }, "0");
  return shiftTable([first, ...rows, last], { ...options, floating: true });
}
