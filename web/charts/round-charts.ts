// What one model saw as it began a round. Each chart takes the colour of the enclosing
// .baseline-side or .boosted-side, and a y domain or a largest value to share with its twin.

import { maxIndex } from "d3-array";
import { randomLcg } from "d3-random";
import type { GainCurve, RoundState } from "featureboost";
import { nothing, svg, type TemplateResult } from "lit";
import { formatNumber } from "../text/numbers.js";
import {
  type Domain,
  domainOf,
  type Frame,
  type PlotOptions,
  pathOf,
  plot,
  type XAxis,
} from "./plot.js";
import { fitText } from "./ruler.js";

/** The rows that are drawn, by their value of a number or by whether they have a level. */
export interface LeverValues {
  name: string;
  /** 1 or 0 for a level. NaN is missing. */
  values: ArrayLike<number>;
  isLevel?: boolean;
  isDate?: boolean;
}

const height = 230;
/** Of a row of average weight, unless the heaviest row would then be larger than `largestRadius`. */
const usualRadius = 3.6;
const largestRadius = 24;
/** The lightest rows are drawn too large, so that they can still be seen. */
const leastRadius = 1.2;
/** These two have the same area. */
const circle = "M-1 0a1 1 0 0 0 2 0 1 1 0 0 0-2 0";
const diamond = "M-1.253 0 0 1.253 1.253 0 0-1.253z";

/** From -0.5 to 0.5, and the same for a row in every round. */
function jitters(count: number, seed: number): number[] {
  const uniform = randomLcg(seed);
  return Array.from({ length: count }, () => uniform() - 0.5);
}

/** A plot of the rows along the lever. Those with no value stand apart, on the left. */
function rowPlot(
  lever: LeverValues,
  options: Omit<PlotOptions, "x">,
  marks: (frame: Frame, pixels: number[]) => unknown,
): TemplateResult {
  const { isLevel, isDate } = lever;
  const values = Array.from(lever.values);
  const [least, most] = isLevel ? [-0.5, 1.5] : domainOf(values, 10);
  const apart = values.some(Number.isNaN) ? (most - least) / 5 : 0;
  const x: XAxis = {
    label: lever.name,
    domain: [least - apart, most],
    firstTick: least,
    isDate,
    format: isLevel ? (value) => ["no", "yes"][value] ?? "" : undefined,
  };
  const across = jitters(values.length, 0.25);
  return plot({ ...options, x }, (frame) => {
    const pixels = values.map((value, row) =>
      Number.isNaN(value)
        ? frame.left + 8 + 12 * (across[row] ?? 0)
        : frame.x(value + (isLevel ? 0.6 * (across[row] ?? 0) : 0)),
    );
    return svg`
      ${apart ? svg`<text x=${frame.left + 8} y=${frame.bottom + 14} text-anchor="middle">missing</text>` : nothing}
      ${marks(frame, pixels)}`;
  });
}

/** Each row's negative gradient against the lever. */
export function pullChart(
  lever: LeverValues,
  pulls: ArrayLike<number>,
  domain: Domain,
  width: number,
): TemplateResult {
  const label = `Each row’s pull against ${lever.name}`;
  return rowPlot(lever, { label, width, height, y: { domain, label: "Pull" } }, ({ y }, pixels) =>
    pixels.map((x, row) => svg`<circle class="pull" r="2.5" cx=${x} cy=${y(pulls[row] ?? 0)} />`),
  );
}

/**
 * AdaBoost's rows in two lanes, the positive class above. A mark's area is its row's weight, and a
 * row that this round's tree gets wrong is a diamond. `heaviest` is of all the rows to be compared.
 */
export function rowWeightsChart(
  lever: LeverValues,
  { pulls, vote }: Pick<RoundState, "pulls" | "vote">,
  options: { lanes: [positive: string, rest: string]; heaviest: number; width: number },
): TemplateResult {
  const { lanes, heaviest, width } = options;
  const unit = Math.min(usualRadius, largestRadius / Math.sqrt(heaviest));
  // Seeds a round fraction apart give related draws, which would line the marks up in streaks.
  const heights = jitters(pulls.length, Math.SQRT1_2);
  const mark = ({ y }: Frame, x: number, row: number): unknown => {
    // A pull has its label's sign, even once its weight has run down to 0.
    const lane = 1 / (pulls[row] ?? 0) > 0 ? 0.46 : -0.54;
    const radius = Math.max(leastRadius, unit * Math.sqrt(vote?.weights[row] ?? 1));
    const wrong = vote?.wrong[row];
    return svg`<path class="row-mark ${wrong ? "wrong" : ""}" d=${wrong ? diamond : circle}
      transform="translate(${x} ${y(lane + 0.62 * (heights[row] ?? 0))}) scale(${radius})" />`;
  };
  const label = `Row weights against ${lever.name}`;
  return rowPlot(
    lever,
    { label, width, height: 300, y: { domain: [-1, 1], format: () => "" } },
    (frame, pixels) => svg`
      ${pixels.map((x, row) => mark(frame, x, row))}
      ${lanes.map(
        (name, lane) => svg`
          <line class="grid" x2=${frame.right} y1=${frame.y(-lane)} y2=${frame.y(-lane)} />
          <text class="axis-label" y=${frame.y(1 - lane) + (lane ? 12 : 0)}>${fitText(name, "600 12px system-ui", width / 2).text}</text>`,
      )}
      <circle class="row-mark" cx=${frame.right - 100} cy=${frame.top} r=${unit} />
      <text x=${frame.right - 92} y=${frame.top}>average weight</text>`,
  );
}

/**
 * What splitting all rows on one feature would gain: a curve over a number's thresholds, or a bar
 * for a category's best set of levels. A dashed rule marks `toBeat`.
 */
export function gainChart(
  { feature, thresholds, gains, best }: GainCurve,
  options: {
    domain: Domain;
    width: number;
    toBeat?: number;
    isRival?: boolean;
    isDate?: boolean;
  },
): TemplateResult {
  const { domain, width, toBeat, isRival, isDate } = options;
  const isCurve = thresholds.length > 1;
  const x: XAxis = isCurve
    ? { domain: domainOf(thresholds, 20), isDate }
    : { domain: [-1, 1], format: (value) => (value ? "" : "best split") };
  return plot(
    {
      label: `Gain of a split on ${feature}, at best ${formatNumber(best)}`,
      width,
      height,
      x: { ...x, label: feature },
      y: { domain, label: isRival ? "Best rival" : "Gain" },
    },
    (frame) => {
      const points = Array.from(thresholds, (at, index): [number, number] => [
        at,
        gains[index] ?? 0,
      ]);
      const peak = frame.x(isCurve ? (thresholds[maxIndex(gains)] ?? 0) : 0);
      const top = frame.y(best);
      return svg`
        <g class="gain ${isRival ? "rival" : ""}">
          ${toBeat === undefined ? nothing : svg`<path class="to-beat" d="M${frame.left} ${frame.y(toBeat)}H${frame.right}" />`}
          ${isCurve ? svg`<path class="curve" d=${pathOf(frame, points)} />` : svg`<path class="stick" d="M${peak} ${frame.bottom}V${top}" />`}
          <circle cx=${peak} cy=${top} r="3.5" />
        </g>`;
    },
  );
}
