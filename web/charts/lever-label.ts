import type { Lever, Weight } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { leverName } from "../text/names.js";
import { formatCount } from "../text/numbers.js";

/** Feature and level are cut short separately, so that a long name cannot hide its level. */
export function leverLabel(lever: Lever & Pick<Weight, "missing">): TemplateResult {
  const name = leverName(lever);
  const rest = name.slice(lever.feature.length);
  return html`
    <span class="lever-label" title=${name}>
      <span class="clip">${lever.feature}</span>${rest ? html`<span class="level clip">${rest}</span>` : nothing}
    </span>`;
}

/** A name, and how many rows it stands for. */
export function countedLabel(name: string, rows?: number): TemplateResult {
  return html`
    <span class="counted">
      <span class="clip" title=${name}>${name}</span>
      <span class="hint">${rows && formatCount(rows, "row")}</span>
    </span>`;
}
