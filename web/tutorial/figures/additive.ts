// Chapter 3: stumps that add up, and losses of the margin.

import { mean } from "d3-array";
import { html, svg } from "lit";
import { type Point, plot } from "../../charts/plot.js";
import { slider } from "../controls.js";
import { type Figure, panels } from "../figure.js";
import { fixed } from "../fixed.js";
import { dots, legend, stroke } from "./marks.js";

export const stagewise: Figure<"stagewise"> = {
  controls: [slider("round", "Round", [1, 40, 1])],
  draw({ settings: { round }, result: { points, curve, residuals, stump } }, width) {
    const { threshold, below, above } = stump;
    const step: Point[] = [
      [1, below],
      [threshold, below],
      [threshold, above],
      [15, above],
    ];
    const chart =
      (label: string, domain: Point, data: Point[], fitted: Point[], style: string) =>
      (room: number) =>
        plot(
          {
            label: `${label}, against the length of a page`,
            width: room,
            height: 250,
            x: { domain: [0, 15], label: "Minutes to read" },
            y: { domain, label },
          },
          (frame) => svg`${dots(frame, data)}${stroke(frame, fitted, style)}`,
        );
    return panels(width, [
      [`Stump ${round} fits what is left`, chart("Residual", [-4, 4], residuals, step, "fit")],
      [
        round === 1 ? "A constant plus 1 stump" : `A constant plus ${round} stumps`,
        chart("Click rate (%)", [3, 11], points, curve, "baseline-line"),
      ],
    ]);
  },
  say: ({ result: { stump, residuals } }) =>
    html`The new stump adds <b>${fixed(stump.below)}</b> below ${fixed(stump.threshold, 1)} minutes and
      <b>${fixed(stump.above)}</b> above. Before it, the mean squared residual was
      <b>${fixed(mean(residuals, ([, residual]) => residual ** 2) ?? 0)}</b>.`,
};

const dashes = ["", "is-dashed", "is-dotted"];

export const margins: Figure<"margins"> = {
  controls: [slider("margin", "Margin", [-1.6, 3, 0.1])],
  draw({ settings: { margin }, result }, width) {
    const chart = plot(
      {
        label: "Three losses, each falling as the margin grows",
        width,
        height: 280,
        x: { domain: [-1.6, 3], label: "Margin" },
        y: { domain: [0, 5], label: "Loss" },
      },
      (frame) => svg`
        <rect class="zone" x=${frame.left} y=${frame.top} width=${frame.x(0) - frame.left} height=${frame.bottom - frame.top} />
        <text x=${frame.x(0) - 6} y=${frame.top + 12} text-anchor="end">wrong</text>
        <text x=${frame.x(0) + 6} y=${frame.top + 12}>right</text>
        <line class="zero" x1=${frame.x(margin)} x2=${frame.x(margin)} y1=${frame.top} y2=${frame.bottom} />
        ${result.map(({ curve }, index) => stroke(frame, curve, `fit ${dashes[index]}`))}
        ${dots(
          frame,
          result.map(({ loss }): Point => [margin, loss]),
          "page solid",
          4.5,
        )}`,
    );
    const keys = result.map(({ name }, index) => [name, `is-fit ${dashes[index]}`]);
    return html`${legend(Object.fromEntries(keys))}${chart}`;
  },
  say: ({ result }) =>
    html`${result.map(
      ({ name, loss, pull }) =>
        html`<span class="clause">${name}: loss <b>${fixed(loss)}</b>, slope <b>${fixed(-pull)}</b>.</span> `,
    )}`,
};
