// A frame of two axes and a grid, and the marks that several charts draw in it.

import { extent, nice, ticks } from "d3-array";
import { type CurveFactory, curveLinear, line } from "d3-shape";
import type { Distribution, Pair } from "featureboost";
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { formatTick } from "../text/numbers.js";
import { dateTicks, type Tick } from "./date-ticks.js";
import { fitText } from "./ruler.js";

export type Point = [x: number, y: number];
export type Domain = [least: number, most: number];

type Scale = (value: number) => number;

export interface Axis {
  domain: Domain;
  /** Of the y axis, above the frame; of the x axis, below it. */
  label?: string;
  /** An empty string leaves the tick out. */
  format?(value: number): string;
}

export interface XAxis extends Axis {
  /** Takes the place of `format`. */
  isDate?: boolean;
  /** No tick lies below this. */
  firstTick?: number;
}

export interface PlotOptions {
  /** Names the whole chart, for screen readers and downloads. */
  label: string;
  width: number;
  height: number;
  x: XAxis;
  y: Axis;
}

/** Scales from data to pixels, and the pixels that bound the marks. */
export interface Frame extends Record<"left" | "right" | "top" | "bottom", number> {
  x: Scale;
  y: Scale;
}

const pixelsPerCharacter = 7;
/** Slightly larger than an axis label's, because the page's family may be wider. */
const labelFont = "600 13px sans-serif";
const mostTicks = 10;
const tallestBar = 36;

/** d3-scale would bring its colours and formats along, which cost the element 6 KB. */
function scale([least, most]: Domain, from: number, to: number): Scale {
  return (value) => from + (to - from) * (least === most ? 0.5 : (value - least) / (most - least));
}

/** Round ends that hold every finite value, and that differ. */
export function domainOf(values: Iterable<number>, tickCount = 5): Domain {
  const [least = 0, most = 0] = extent([...values].filter(Number.isFinite));
  const pad = most - least > 1e-9 * Math.abs(most) ? 0 : Math.abs(most) / 10 || 1;
  return nice(least - pad, most + pad, tickCount);
}

/** For an axis that counts, such as rounds. */
export function wholeTicks(value: number): string {
  return Number.isInteger(value) ? formatTick(value) : "";
}

function widest(texts: string[]): number {
  return pixelsPerCharacter * Math.max(0, ...texts.map((text) => text.length));
}

function ticksAcross(axis: XAxis, x: Scale, width: number): Tick[] {
  const {
    domain: [least, most],
    format = formatTick,
    firstTick = least,
  } = axis;
  const pixels = x(most) - x(least);
  const shows = ([tick, text]: Tick): boolean =>
    tick >= firstTick && x(tick) + widest([text]) / 2 <= width;
  if (axis.isDate) {
    const room = (characters: number): number =>
      (most - least) * Math.max(1 / mostTicks, (pixelsPerCharacter * characters + 12) / pixels);
    return dateTicks(least, most, room).filter(shows);
  }
  const tickRoom = 1.4 * widest(ticks(least, most, mostTicks).map(format)) + 40;
  const inView = (count: number): Tick[] =>
    ticks(least, most, count)
      .map((tick): Tick => [tick, format(tick)])
      .filter(shows);
  const roomy = inView(Math.max(2, Math.min(mostTicks, pixels / tickRoom)));
  // One tick gives no scale.
  const finer = inView(4);
  return roomy.length > 1 ? roomy : finer.filter((_, i) => i === 0 || i === finer.length - 1);
}

export function plot(options: PlotOptions, marks: (frame: Frame) => unknown): TemplateResult {
  const { label, width, height } = options;
  const { label: xLabel } = options.x;
  const { format: formatY = formatTick, label: yLabel } = options.y;

  const [top, bottom] = [yLabel ? 28 : 10, height - (xLabel ? 42 : 24)];
  const y = scale(options.y.domain, bottom, top);
  const yTicks = ticks(...options.y.domain, Math.max(3, (bottom - top) / 44)).filter(formatY);
  const [left, right] = [Math.max(44, widest(yTicks.map(formatY)) + 8), width - 16];
  const x = scale(options.x.domain, left, right);
  const xTicks = ticksAcross(options.x, x, width);
  const fit = (text: string): string => fitText(text, labelFont, right - left).text;

  return html`
    <svg class="line-chart" role="img" aria-label=${label} width=${width} height=${height}>
      ${yLabel && svg`<text class="axis-label" y="8">${fit(yLabel)}</text>`}
      ${yTicks.map(
        (tick) => svg`
          <line class=${tick === 0 ? "zero" : "grid"} x1=${left} x2=${right} y1=${y(tick)} y2=${y(tick)} />
          <text x=${left - 8} y=${y(tick)} text-anchor="end">${formatY(tick)}</text>`,
      )}
      ${xTicks.map(([tick, text]) => svg`<text x=${x(tick)} y=${bottom + 14} text-anchor="middle">${text}</text>`)}
      ${xLabel && svg`<text class="axis-label" x=${(left + right) / 2} y=${height - 9} text-anchor="middle">${fit(xLabel)}</text>`}
      ${marks({ x, y, left, right, top, bottom })}
    </svg>`;
}

/** Each model's points, from its list of x and its list of y. */
export function pairPoints(
  lists: (side: keyof Pair<unknown>) => [xs: ArrayLike<number>, ys: ArrayLike<number>],
): Pair<Point[]> {
  const points = ([xs, ys]: ReturnType<typeof lists>): Point[] =>
    Array.from(xs, (x, index) => [x, ys[index] ?? Number.NaN]);
  return { baseline: points(lists("baseline")), boosted: points(lists("boosted")) };
}

/** A path through the points, broken where a value is not finite. */
export function pathOf({ x, y }: Frame, points: Point[], curve = curveLinear): string {
  const path = line<Point>(
    (point) => x(point[0]),
    (point) => y(point[1]),
  );
  return path.defined((point) => Number.isFinite(point[1])).curve(curve)(points) ?? "";
}

/**
 * The baseline is dashed as well as blue, and lies on top, so that neither line hides the other.
 * Unless `compared`, it is drawn alone.
 */
export function pairLines(
  frame: Frame,
  { baseline, boosted }: Pair<Point[]>,
  compared: boolean,
  curve?: CurveFactory,
): SVGTemplateResult {
  return svg`
    ${compared ? svg`<path class="boosted-line" d=${pathOf(frame, boosted, curve)} />` : nothing}
    <path class="baseline-line" stroke-dasharray=${compared ? "4 3" : nothing} d=${pathOf(frame, baseline, curve)} />`;
}

/** A low histogram along the x axis, to show where the rows lie. */
export function rowBars(
  { x, bottom }: Frame,
  { min, max, counts }: Extract<Distribution, { kind: "histogram" }>,
): SVGTemplateResult[] {
  const pitch = (x(max) - x(min)) / counts.length;
  const perRow = tallestBar / Math.max(...counts);
  return Array.from(
    counts,
    (count, bin) => svg`
      <rect class="rows-bar" x=${x(min) + bin * pitch} width=${0.92 * pitch}
        y=${bottom - count * perRow} height=${count * perRow} />`,
  );
}
