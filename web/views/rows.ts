// Who rises and who falls, one query's order, and one row's reasons.

import type { Pair } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { leverLabel } from "../charts/lever-label.js";
import { slopeChart } from "../charts/slope-chart.js";
import { waterfall } from "../charts/waterfall.js";
import { chartDownloads } from "../controls/chart-downloads.js";
import { finder, showMore } from "../controls/fields.js";
import { define, Part } from "../controls/part.js";
import { formatCount, formatNumber, formatPercent, formatSigned } from "../text/numbers.js";
import type { ListedRow, RowsDetail } from "../worker/details/rows.js";
import type { Report } from "../worker/report.js";
import { classPicker, rowPicker, shiftText, viewHeading, waiting } from "./heading.js";

const first = { movers: 5, places: 30, reasons: 8 };
const more = 15;

function responseFormat({ predicts }: Report): (response: number) => string {
  return (response) =>
    predicts === "probability" ? formatPercent(response, 1) : formatNumber(response);
}

class RowsView extends Part<typeof first> {
  protected local = first;

  #more(list: keyof typeof first, count: number): unknown {
    const limit = this.local[list];
    return showMore(count - limit, more, () => this.setLocal({ [list]: limit + more }));
  }

  readonly #rowButton = ({ row, title }: ListedRow): TemplateResult => html`
    <button class="row-button clip" title=${title ?? nothing} aria-pressed=${row === this.session.report?.rows?.chosen.row}
      @click=${() => this.session.look({ row })}>Row ${row + 1} <span class="hint">${title}</span></button>`;

  #movers(report: Report, { winners, losers, rose, fell, chosen }: RowsDetail): TemplateResult {
    if (report.effects.length === 0) {
      return viewHeading(
        "Who rises and who falls",
        "Nobody yet. Drag a boost to see which rows it moves.",
      );
    }
    const { target, lever, holdoutCount, predicts, positive } = report;
    const ranks = [...winners, ...losers].some((row) => row.rank);
    const measure = ranks ? "place" : predicts;
    const table = (heading: string, rows: ListedRow[]): TemplateResult => html`
      <table class="listed">
        <thead>
          <tr>
            <th scope="col">${heading}</th>
            <th scope="col" class="number clip spare" title=${target}>${target}</th>
            <th scope="col" class="number clip pushed-value" title=${lever.feature}>${lever.feature}</th>
            <th scope="col" class="number measure">${measure}</th>
          </tr>
        </thead>
        <tbody>
          ${rows.slice(0, this.local.movers).map(
            (row) => html`
              <tr class=${row.row === chosen.row ? "chosen" : ""}>
                <th scope="row"><div>${this.#rowButton(row)}</div></th>
                <td class="number clip spare">${row.target}</td>
                <td class="number clip" title=${row.lever}>${row.lever}</td>
                <td class="number">${row.rank ? shiftText(row.rank, formatCount) : shiftText(row.response, responseFormat(report))}</td>
              </tr>`,
          )}
          ${rows.length === 0 ? html`<tr><td class="hint" colspan="3">No row does.</td></tr>` : nothing}
        </tbody>
      </table>`;
    const what = ranks
      ? "in their query"
      : `in ${predicts}${positive === undefined ? "" : ` of ${target} = ${positive}`}`;
    return html`
      ${viewHeading(
        "Who rises and who falls",
        `Of ${formatCount(holdoutCount, "held-out row")}, ${formatCount(rose)} rose ${what} and ${formatCount(fell)} fell. Choose one to see why, below.`,
        chartDownloads(),
      )}
      <div class="movers">${table("Rise most", winners)}${table("Fall most", losers)}</div>
      ${this.#more("movers", Math.max(winners.length, losers.length))}`;
  }

  #query(report: Report, { queries, query, chosen }: RowsDetail): TemplateResult {
    const compared = report.effects.length > 0;
    const shown = query && queries.find(({ name }) => name === (chosen.group ?? name));
    const choices = queries.map(({ row, name, ndcg }) => {
      const change = ndcg && compared ? ndcg.boosted - ndcg.baseline : 0;
      return [row, change ? `${name} (NDCG ${formatSigned(change, 2)})` : name] as const;
    });
    return html`
      ${viewHeading(
        query && chosen.group
          ? `The order of ${this.session.settings.options.group} ${chosen.group}`
          : "One query’s order",
        !query
          ? `Row ${chosen.row + 1} is not held out. Choose a query that is.`
          : shown && compared
            ? `${formatCount(shown.moved)} of ${formatCount(shown.rows, "result")} change place.${shown.ndcg ? ` NDCG goes from ${formatNumber(shown.ndcg.baseline)} to ${formatNumber(shown.ndcg.boosted)}.` : ""}`
            : "Its results, from the highest score down.",
        finder<number | undefined>({
          label: "Query",
          value: shown?.row,
          choices: shown ? choices : [[undefined, "Choose…"], ...choices],
          choose: (row) => this.session.look({ row }),
        }),
        query && chartDownloads(),
      )}
      ${
        query && [
          slopeChart(query, {
            target: report.target,
            lever: report.lever.feature,
            limit: this.local.places,
            chosen: chosen.row,
            compared,
            rowButton: this.#rowButton,
          }),
          this.#more("places", query.length),
        ]
      }`;
  }

  #reasons(report: Report, { chosen }: RowsDetail): TemplateResult {
    const { session, width } = this;
    const { features, effects, target, predicts, shownClass = report.positive } = report;
    const { row, title, reasons, cells, heldOut } = chosen;
    const compared = effects.length > 0;
    const causes = features.map(({ name }, index) => ({
      label: leverLabel({ feature: name, level: cells[index] }),
      pushed: effects.some(({ feature }) => feature === name),
    }));
    // A sum of a few features would take as much room as they do.
    const limit = causes.length <= this.local.reasons + 2 ? causes.length : this.local.reasons;
    const caption = `Reasons for row ${row + 1}`;
    const responses: Pair<number> = {
      baseline: reasons.baseline.response,
      boosted: reasons.boosted.response,
    };
    return html`
      ${viewHeading(
        title ? `${caption}, ${title}` : caption,
        `What each value adds to the score (SHAP). ${heldOut ? "Held" : "Not held"} out, with ${target} = ${chosen.target}.`,
        classPicker(session),
        rowPicker(session, row),
        chartDownloads(),
      )}
      ${waterfall(reasons, causes, limit, { caption, heading: "Value", width, compared, unit: "score" })}
      ${
        predicts === "score"
          ? nothing
          : html`<p class="hint intercept">
              ${shownClass === undefined ? "Predicted count" : `Probability of ${target} = ${shownClass}`}:
              ${shiftText(responses, responseFormat(report), compared)}
            </p>`
      }
      ${limit < causes.length ? this.#more("reasons", causes.length) : nothing}`;
  }

  protected override render(): unknown {
    const { report } = this.session;
    if (!report) return waiting;
    const { rows } = report;
    return (
      rows && [
        this.#movers(report, rows),
        rows.queries.length > 0 ? this.#query(report, rows) : nothing,
        this.#reasons(report, rows),
      ]
    );
  }
}

define("feature-boost-rows", RowsView);
