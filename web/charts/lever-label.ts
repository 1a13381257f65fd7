import type { Lever, Weight } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { leverName } from "../text/names.js";

/** Where room is short the feature gives way first, since its levels differ only in what follows. */
export function leverLabel(lever: Lever & Pick<Weight, "missing">): TemplateResult {
  const name = leverName(lever);
  const rest = name.slice(lever.feature.length);
  return html`
    <span class="lever-label" title=${name}>
      <span class="clip">${lever.feature}</span>${rest ? html`<span class="level clip">${rest}</span>` : nothing}
    </span>`;
}
