// The baseline's figure beside the boosted model's, or above it where there is no room.

import type { Pair } from "featureboost";
import { html, type TemplateResult } from "lit";
import type { Report } from "../worker/report.js";

export type Side = keyof Pair<unknown>;

export const sideNames: Pair<string> = { baseline: "Baseline", boosted: "Boosted" };

const gap = 32;

interface Sides {
  /** With no boost, only the baseline. */
  shown: Side[];
  /** The width of one figure. */
  each: number;
  draw(figure: (side: Side) => [caption: unknown, body: unknown]): TemplateResult;
}

export function sidesOf({ effects }: Report, width: number, leastWidth: number): Sides {
  const shown: Side[] = effects.length > 0 ? ["baseline", "boosted"] : ["baseline"];
  const columns = width >= 2 * leastWidth + gap ? shown.length : 1;
  const each = Math.floor((width - gap * (columns - 1)) / columns);
  return {
    shown,
    each,
    draw: (figure) => html`
      <div class="sides" .style=${`grid-template-columns: repeat(${columns}, ${each}px); gap: 20px ${gap}px`}>
        ${shown.map((side) => {
          const [caption, body] = figure(side);
          return html`
            <figure class="${side}-side">
              <figcaption><b class=${side}>${sideNames[side]}</b> <span class="hint">${caption}</span></figcaption>
              ${body}
            </figure>`;
        })}
      </div>`,
  };
}
