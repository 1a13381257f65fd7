// Chapter 1: what the boost is for, and two remedies that fail.

import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { plot } from "../../charts/plot.js";
import { boostSlider, notch, slider } from "../controls.js";
import { type Figure, inBlue, panels } from "../figure.js";
import { fixed } from "../fixed.js";
import type { Ranked, Remedy } from "../lab/linear.js";
import { ends, stroke } from "./marks.js";

const rowHeight = 30;
const headHeight = 46;

function freshestOf(pages: Ranked[]): Ranked {
  return pages.reduce((best, page) => (page.freshness > best.freshness ? page : best));
}

export const ranking: Figure<"ranking"> = {
  controls: [boostSlider(0, 3)],
  draw({ result: { baseline, boosted } }, width) {
    const column = Math.min(230, 0.41 * width);
    const top = (place: number): number => headHeight + place * rowHeight;
    const featured = freshestOf(baseline).name;
    const list = (
      pages: Ranked[],
      left: number,
      title: string,
      style: string,
    ): SVGTemplateResult => {
      const barRoom = column - 78;
      const row = (page: Ranked, place: number): SVGTemplateResult => svg`
        <g class="result ${page.name === featured ? "featured" : ""}" transform="translate(${left} ${top(place)})">
          <rect class="tile" width=${column} height=${rowHeight - 4} rx="5" />
          <text class="name" x="9" y="13">${page.name}</text>
          <rect class="room" x="28" y="9" width=${barRoom} height="8" rx="4" />
          <rect class="amount" x="28" y="9" width=${barRoom * page.freshness} height="8" rx="4" />
          <text x=${column - 8} y="13" text-anchor="end">${fixed(page.score)}</text>
        </g>`;
      return svg`
        <g class=${style}>
          <text class="title" x=${left} y="9">${title}</text>
          <text x=${left + 9} y="33">Freshness</text>
          <text x=${left + column - 8} y="33" text-anchor="end">Score</text>
          ${pages.map(row)}
        </g>`;
    };
    const link = ({ name }: Ranked, place: number): SVGTemplateResult => {
      const from = top(place) + 13;
      const to = top(boosted.findIndex((page) => page.name === name)) + 13;
      const path = `M${column},${from}C${width / 2},${from} ${width / 2},${to} ${width - column},${to}`;
      return svg`<path class="link ${name === featured ? "featured" : ""}" d=${path} />`;
    };
    const order = (pages: Ranked[]): string => pages.map((page) => page.name).join(", ");
    return html`
      <svg class="line-chart ranking" role="img" width=${width} height=${top(baseline.length)}
        aria-label="Baseline order: ${order(baseline)}. Boosted order: ${order(boosted)}.">
        ${baseline.map(link)}
        ${list(baseline, 0, "Baseline", "baseline")}
        ${list(boosted, width - column, "Boosted", "boosted")}
      </svg>`;
  },
  say({ result: { baseline, boosted } }) {
    const { name } = freshestOf(baseline);
    const place = (pages: Ranked[]): number => pages.findIndex((page) => page.name === name) + 1;
    return html`${name}, the freshest page, is in place <b class="baseline">${place(baseline)}</b> without
      the boost and place <b class="boosted">${place(boosted)}</b> with it.`;
  },
  solved({ result: { boosted } }) {
    const [first, second] = boosted as [Ranked, Ranked];
    // One notch less would have cost the leader more than its lead.
    const lost = notch * (first.freshness - second.freshness);
    return first === freshestOf(boosted) && first.score - second.score < lost;
  },
};

function remedyChart(remedy: Remedy, most: number, width: number, label: string): TemplateResult {
  return plot(
    {
      label,
      width,
      height: 230,
      x: { domain: [0, most], label: most === 1 ? "Freshness" : `Freshness × ${most}` },
      y: { domain: [0, 10], label: "Click rate (%)" },
    },
    (frame) => svg`
      ${remedy.points.map(
        ([x, y], row) =>
          svg`<circle class="page" cx=${frame.x(x)} cy=${frame.y(y)} r=${2.5 * Math.sqrt(remedy.weights[row] ?? 1)} />`,
      )}
      ${stroke(frame, ends(remedy, most), "fit")}`,
  );
}

export const remedies: Figure<"remedies"> = {
  controls: [slider("factor", "Factor", [1, 10, 1])],
  draw: ({ settings: { factor }, result: { counted, stretched } }, width) =>
    panels(width, [
      [
        `Count the fresher pages ${factor === 1 ? "once" : `${factor} times`}`,
        (room) => remedyChart(counted, 1, room, "A line fitted with fresh pages counted more"),
      ],
      [
        `Multiply freshness by ${factor}`,
        (room) => remedyChart(stretched, factor, room, "A line fitted to stretched freshness"),
      ],
    ]),
  say: ({ settings: { factor }, result: { plain, counted, stretched } }) =>
    html`From stalest to freshest, the untouched fit rises by ${inBlue(fixed(plain.slope))}. With
      recounting it rises by <b>${fixed(counted.slope)}</b>, and with stretching by
      ${fixed(stretched.slope, 3)} × ${factor} = <b>${fixed(stretched.slope * factor)}</b>.`,
};
