// One query's results in the baseline's order and in the boosted model's, with a line between each
// result's two places.

import { sort } from "d3-array";
import type { Pair } from "featureboost";
import { html, nothing, svg, type TemplateResult } from "lit";
import type { ListedRow } from "../worker/details/rows.js";

interface SlopeChartOptions {
  /** The names of the two columns whose cells are shown. */
  target: string;
  lever: string;
  /** How many of the top places to draw. */
  limit: number;
  chosen: number;
  /** Without this, only the baseline is drawn. */
  compared: boolean;
  rowButton(row: ListedRow): TemplateResult;
}

export function slopeChart(rows: readonly ListedRow[], options: SlopeChartOptions): TemplateResult {
  const { target, lever, chosen, compared, rowButton } = options;
  const limit = Math.min(options.limit, rows.length);
  const order = (side: keyof Pair<number>): ListedRow[] => sort(rows, (row) => row.rank?.[side]);
  const list = (side: keyof Pair<number>, heading: string): TemplateResult => html`
    <table class="listed">
      <thead>
        <tr>
          <th scope="col" class=${side}>${heading}</th>
          <th scope="col" class="number clip" title=${target}>${target}</th>
          <th scope="col" class="number clip spare pushed-value" title=${lever}>${lever}</th>
        </tr>
      </thead>
      <tbody>
        ${order(side)
          .slice(0, limit)
          .map(
            (row) => html`
              <tr class=${row.row === chosen ? "chosen" : ""}>
                <th scope="row"><div><b class="place ${side}">${row.rank?.[side]}</b>${rowButton(row)}</div></th>
                <td class="number clip">${row.target}</td>
                <td class="number clip spare">${row.lever}</td>
              </tr>`,
          )}
      </tbody>
    </table>`;

  const after = order("boosted");
  const y = (place: number): string => `${(100 * (place + 0.5)) / limit}%`;
  const lines = order("baseline").map((row, from) => {
    const to = after.indexOf(row);
    const move = to < from ? "rose" : to > from ? "fell" : "";
    return Math.min(from, to) < limit
      ? svg`<line class="${move} ${row.row === chosen ? "chosen" : ""}" x2="100%" y1=${y(from)} y2=${y(to)} />`
      : nothing;
  });
  return html`
    <div class="slope">
      ${list("baseline", "Baseline")}
      ${compared ? html`<div><svg aria-hidden="true">${lines}</svg></div>${list("boosted", "Boosted")}` : nothing}
    </div>`;
}
