// A table whose rows each hold an arrow from a baseline value to a boosted one. The browser lays out
// the names, so long ones and other scripts need no measuring.

import { max, ticks } from "d3-array";
import type { Pair } from "featureboost";
import { html, nothing, svg, type TemplateResult } from "lit";
import {
  alignedFormat,
  formatNumber,
  formatPercent,
  formatSigned,
  formatTick,
} from "../text/numbers.js";
import { domainOf } from "./plot.js";

export interface Shift extends Pair<number> {
  label: TemplateResult;
  /** Whether a boost is set on it. */
  pushed: boolean;
  /** Whether its values are steps, which are written with their sign. */
  signed?: boolean;
  /** Takes the place of the change. */
  remark?: TemplateResult;
  /** Takes the place of the arrow. The axis holds every finite value of `reach`. */
  drawing?: { reach: number[]; marks(x: (value: number) => string): unknown };
}

export interface ShiftTableOptions {
  caption: string;
  /** Heads the names. */
  heading: string;
  width: number;
  /** Without this, only the baseline is drawn. */
  compared: boolean;
  /** "mixed" values have units of their own, so they share no decimal place. */
  unit: "score" | "mixed" | "share";
  /** Whether the axis may leave out zero. */
  floating?: boolean;
}

/** A move shorter than this part of the axis would be all arrowhead. */
const shortestArrow = { wide: 0.035, narrow: 0.06 };
/** Solvers stop a little short, so a change below this part of the axis is none. */
const negligible = 1e-5;

function formats(
  unit: ShiftTableOptions["unit"],
  largest: number,
): Record<"value" | "change" | "tick", (value: number) => string> {
  if (unit === "mixed") return { value: formatNumber, change: formatSigned, tick: formatTick };
  if (unit === "score") {
    return {
      value: alignedFormat(largest),
      change: alignedFormat(largest, 3, true),
      tick: formatTick,
    };
  }
  const points = alignedFormat(10, 3, true);
  return {
    value: (share) => formatPercent(share, 1),
    change: (share) => `${points(100 * share)} pt`,
    tick: (share) => `${formatTick(100 * share)}%`,
  };
}

export function shiftTable(rows: readonly Shift[], options: ShiftTableOptions): TemplateResult {
  const { caption, heading, width, compared, unit, floating } = options;
  const room = width < 800 ? "narrow" : "wide";
  const tickCount = room === "wide" ? 5 : 3;
  const reach = rows.flatMap((row) => row.drawing?.reach ?? [row.baseline, row.boosted]);
  const [from, to] =
    floating || reach.some(Boolean)
      ? domainOf(floating ? reach : [0, ...reach], tickCount)
      : [0, 1];
  const format = formats(
    unit,
    max(rows, (row) => Math.max(Math.abs(row.baseline), Math.abs(row.boosted))) ?? 0,
  );
  const marks = ticks(from, to, tickCount);
  const x = (value: number): string => `${(100 * (value - from)) / (to - from)}%`;
  const grid = marks.map(
    (mark) =>
      svg`<line class=${mark === 0 ? "zero" : "grid"} x1=${x(mark)} x2=${x(mark)} y2="100%" />`,
  );

  const row = ({
    label,
    pushed,
    baseline,
    boosted,
    signed,
    remark,
    drawing,
  }: Shift): TemplateResult => {
    const write = (value: number): string =>
      Number.isNaN(value) ? "–" : format[signed ? "change" : "value"](value);
    const moved = (boosted - baseline) / (to - from);
    const still = Math.abs(moved) < negligible;
    const arrow = svg`
      <line class="shaft" x1=${x(baseline)} x2=${x(boosted - (Math.sign(moved) * (to - from)) / 100)} y1="50%" y2="50%" />
      <svg x=${x(boosted)} y="50%"><path class="head" d=${moved > 0 ? "M1 0-9-5.5v11z" : "M-1 0 9-5.5v11z"} /></svg>`;
    const ring = svg`<circle class="ring" cx=${x(boosted)} cy="50%" r="6" />`;
    const shift = svg`
      <line class="stem" x1=${x(0)} x2=${x(baseline)} y1="50%" y2="50%" />
      ${compared ? (Math.abs(moved) < shortestArrow[room] ? ring : arrow) : nothing}
      <circle class="dot" cx=${x(baseline)} cy="50%" r="4" />`;
    return html`
      <tr class=${pushed ? "pushed" : ""}>
        <th scope="row">${label}</th>
        <td class="plot">
          <svg aria-hidden="true">
            ${grid}
            ${Number.isNaN(moved) ? nothing : (drawing?.marks(x) ?? shift)}
          </svg>
        </td>
        <td class="number">${write(baseline)}</td>
        ${
          compared
            ? html`
              <td class="number">${write(still ? baseline : boosted)}</td>
              <td class="number change">${remark ?? (still ? "–" : format.change(boosted - baseline))}</td>`
            : nothing
        }
      </tr>`;
  };

  return html`
    <table class="shifts ${rows[0]?.remark ? "judged" : ""}">
      <caption class="unseen">${caption}</caption>
      <thead>
        <tr>
          <th scope="col">${heading}</th>
          <td class="plot">
            <svg aria-hidden="true">
              ${marks.map((mark) => svg`<text x=${x(mark)} y="50%">${format.tick(mark)}</text>`)}
            </svg>
          </td>
          <th scope="col" class="number baseline">Baseline</th>
          ${
            compared
              ? html`
                <th scope="col" class="number boosted">Boosted</th>
                <th scope="col" class="number change">Change</th>`
              : nothing
          }
        </tr>
      </thead>
      <tbody>${rows.map(row)}</tbody>
    </table>`;
}
