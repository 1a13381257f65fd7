// What one model saw as it began a round. Each chart takes the colour of the enclosing
// .baseline-side or .boosted-side, and a y domain or a largest value to share with its twin.

import { maxIndex } from "d3-array";
import type { GainCurve, RoundState } from "featureboost";
import { nothing, svg, type TemplateResult } from "lit";
import { formatNumber } from "../text/numbers.js";
import { type Axis, type Domain, domainOf, type Frame, pathOf, plot } from "./plot.js";
import { fitText } from "./ruler.js";

/** The rows that are drawn, by their value of a number or by whether they have a level. */
export interface LeverValues {
  name: string;
  /** 1 or 0 for a level. NaN is missing. */
  values: ArrayLike<number>;
  isLevel?: boolean;
  format?(value: number): string;
}

const height = 230;
/** Of a row of average weight, unless the heaviest row would then be larger than `largestRadius`. */
const usualRadius = 3.2;
const largestRadius = 24;
const leastRadius = 0.7;

/** From -0.5 to 0.5, evenly spread, and the same for a row in every round. */
function jitter(row: number, stride: number): number {
  return ((row * stride) % 1) - 0.5;
}

/** The x axis, and each row's place on it. A row with no value has none. */
function leverAxis(lever: LeverValues): [Axis, number[]] {
  const values = Array.from(lever.values);
  const axis: Axis = lever.isLevel
    ? { domain: [-0.5, 1.5], format: (value) => ["no", "yes"][value] ?? "" }
    : { domain: domainOf(values, 10), format: lever.format };
  const spread = lever.isLevel ? 0.6 : 0;
  return [
    { ...axis, label: lever.name },
    values.map((value, row) => value + spread * jitter(row, 0.7548777)),
  ];
}

/** Each row's negative gradient against the lever. */
export function pullChart(
  lever: LeverValues,
  pulls: ArrayLike<number>,
  domain: Domain,
  width: number,
): TemplateResult {
  const [x, places] = leverAxis(lever);
  const label = `Each row’s pull against ${lever.name}`;
  return plot({ label, width, height, x, y: { domain, label: "Pull" } }, (frame) =>
    places.map((place, row) =>
      Number.isNaN(place)
        ? nothing
        : svg`<circle class="pull" r="2.5" cx=${frame.x(place)} cy=${frame.y(pulls[row] ?? 0)} />`,
    ),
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
  const [x, places] = leverAxis(lever);
  const unit = Math.min(usualRadius, largestRadius / Math.sqrt(heaviest));
  const mark = (frame: Frame, place: number, row: number): unknown => {
    if (Number.isNaN(place)) return nothing;
    // A pull has its label's sign, even once its weight has run down to 0.
    const lane = 1 / (pulls[row] ?? 0) > 0 ? 0.46 : -0.54;
    const radius = Math.max(leastRadius, unit * Math.sqrt(vote?.weights[row] ?? 1));
    const at = `${frame.x(place)}px, ${frame.y(lane + 0.62 * jitter(row, 0.5698403))}px`;
    // The diamond has the circle's area.
    return svg`<path class="row-mark ${vote?.wrong[row] ? "wrong" : ""}"
      .style=${`transform: translate(${at}) scale(${radius})`}
      d=${vote?.wrong[row] ? "M-1.253 0 0 1.253 1.253 0 0-1.253z" : "M-1 0a1 1 0 0 0 2 0 1 1 0 0 0-2 0"} />`;
  };
  return plot(
    {
      label: `Row weights against ${lever.name}`,
      width,
      height: 300,
      x,
      y: { domain: [-1, 1], format: () => "" },
    },
    (frame) => svg`
      ${places.map((place, row) => mark(frame, place, row))}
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
    format?(value: number): string;
  },
): TemplateResult {
  const { domain, width, toBeat, isRival, format } = options;
  const isCurve = thresholds.length > 1;
  const x: Axis = isCurve
    ? { domain: domainOf(thresholds, 20), format }
    : { domain: [-1, 1], format: (value) => (value ? "" : "best split") };
  return plot(
    {
      label: `Gain of a split on ${feature}, at best ${formatNumber(best)}`,
      width,
      height,
      x: { ...x, label: feature },
      y: { domain, label: isRival ? "Best rival’s gain" : "Gain" },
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
