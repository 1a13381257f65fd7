// How each column was read, and what it is used for.

import type { ColumnType, Note } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { distributionStrip } from "../charts/distribution-strip.js";
import { errorBox, progressBar } from "../controls/feedback.js";
import { bareSelect, type Choice, searchBox, showMore } from "../controls/fields.js";
import { define, Part } from "../controls/part.js";
import { readingSettings } from "../controls/reading-settings.js";
import { Activity } from "../session/activity.js";
import type { Reading } from "../state/document.js";
import { columnOptions, type Role, withRole } from "../state/edits.js";
import { matches } from "../text/names.js";
import { formatCount, formatDate, formatExact } from "../text/numbers.js";
import type { ColumnProfile, TableSummary } from "../worker/tasks.js";
import { viewHeading } from "./heading.js";

type Column = TableSummary["columns"][number];

const page = 30;

const types: Choice<ColumnType>[] = [
  ["number", "Number"],
  ["category", "Category"],
  ["date", "Date"],
  ["text", "Text"],
];

const roles: Choice<Role>[] = [
  ["feature", "Feature"],
  ["target", "Target"],
  ["group", "Group"],
  ["weight", "Row weight"],
  ["orderBy", "Order"],
  ["ignored", "Ignored"],
];

class ColumnsView extends Part<{ query: string; limit: number }> {
  protected local = { query: "", limit: page };

  readonly #profiling = new Activity(() => this.requestUpdate());
  readonly #profiles = new WeakMap<Column, ColumnProfile | undefined>();

  get #found(): Column[] {
    return this.session.table?.columns.filter(({ name }) => matches(name, this.local.query)) ?? [];
  }

  /** Why the last change to the reading could not be made. */
  get #failure(): Note | undefined {
    const { rereading, reading } = this.session.intake;
    return rereading && reading.failure;
  }

  /** Only the columns on show are profiled. */
  protected override updated(): void {
    const { engine, dataset } = this.session;
    const wanted = this.#found
      .slice(0, this.local.limit)
      .filter((column) => !this.#profiles.has(column));
    if (wanted.length === 0 || this.#profiling.busy) return;
    for (const column of wanted) this.#profiles.set(column, undefined);
    this.#profiling.start(async (run) => {
      const profiles = await engine.run(
        run,
        "profile",
        dataset,
        wanted.map(({ name }) => name),
      );
      for (const [index, column] of wanted.entries()) this.#profiles.set(column, profiles[index]);
    });
  }

  #reread(reading: Reading): void {
    const { dataset } = this.session;
    this.session.intake.open({ ...dataset, data: { ...dataset.data, reading } });
  }

  #role({ name }: Column): TemplateResult {
    const { session } = this;
    const { settings, plan } = session;
    const used = plan?.setup.options.features.includes(name) ?? true;
    const role: Role =
      name === settings.target
        ? "target"
        : (columnOptions.find((option) => settings.options[option] === name) ??
          (used && !settings.ignored.includes(name) ? "feature" : "ignored"));
    // The target changes only by naming another. Text and constants cannot be features.
    const leftOut = role === "ignored" && !settings.ignored.includes(name);
    const choices = roles.filter(([other]) =>
      role === "target" ? other === "target" : !(leftOut && other === "feature"),
    );
    const choose = (value: Role): void => session.reshape(withRole(settings, name, value), value);
    return html`<td class="role" data-role=${role}>${bareSelect({ label: `Role of ${name}`, value: role, choices, choose })}</td>`;
  }

  #row(column: Column, rowCount: number): TemplateResult {
    const { name, type, missing } = column;
    const { reading } = this.session.dataset.data;
    const failure = this.#failure;
    const profile = this.#profiles.get(column);
    const format = type === "date" ? formatDate : (value: number): string => formatExact(value, 10);
    const cells = profile?.first.map((cell) =>
      typeof cell === "number" ? format(cell) : (cell ?? "–"),
    );
    const retype = (value: ColumnType): void => {
      const others = reading.types?.filter(([other]) => other !== name) ?? [];
      this.#reread({ ...reading, types: [...others, [name, value]] });
    };
    return html`
      <tr>
        <th scope="row">
          <div class="clip" title=${name}>${name}</div>
          <div class="hint clip">${cells?.join(" · ")}</div>
        </th>
        <td class="spread">${profile && distributionStrip(profile.distribution, rowCount - missing, format)}</td>
        <td class="number missing" data-count=${missing}>${missing > 0 ? formatCount(missing) : "–"}</td>
        <td>${bareSelect({ label: `Type of ${name}`, value: type, choices: types, choose: retype })}</td>
        ${this.#role(column)}
      </tr>
      ${failure?.column === name ? html`<tr><td colspan="5">${errorBox(failure)}</td></tr>` : nothing}`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { table, dataset, intake } = this.session;
    const { rereading } = intake;
    if (!table) return nothing;
    const { query, limit } = this.local;
    const found = this.#found;
    const shown = found.slice(0, limit);
    const failure = shown.some(({ name }) => name === this.#failure?.column)
      ? undefined
      : this.#failure;
    const { reading } = (failure && rereading ? rereading : dataset).data;
    return html`
      ${
        dataset.file
          ? html`
            ${viewHeading("How the file was read", "Change whatever was guessed wrong, and it is read again.")}
            ${readingSettings(dataset.file, reading, table.dialect, (changed) => this.#reread(changed))}`
          : nothing
      }
      <div class="stack">
        ${errorBox(failure)}
        ${rereading && progressBar("Reading again", intake.reading, () => intake.dismiss())}
      </div>
      ${viewHeading(
        "Columns",
        "Text, such as an id, is not a feature unless you make it a category.",
        table.columns.length > page / 2 || query
          ? searchBox("Search columns", query, (typed) =>
              this.setLocal({ query: typed, limit: page }),
            )
          : nothing,
      )}
      ${errorBox(this.#profiling.failure)}
      <table class="columns">
        <thead>
          <tr>
            <th scope="col">Name and first values</th>
            <th scope="col" class="spread">Distribution</th>
            <th scope="col" class="number">Missing</th>
            <th scope="col">Type</th>
            <th scope="col">Role</th>
          </tr>
        </thead>
        <tbody>${shown.map((column) => this.#row(column, table.rowCount))}</tbody>
      </table>
      ${showMore(found.length - limit, page, () => this.setLocal({ limit: limit + page }))}`;
  }
}

define("feature-boost-columns", ColumnsView);
