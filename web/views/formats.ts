// The forms in which a model leaves the page.

import type { ModelKind, Note } from "featureboost";
import { html, type TemplateResult } from "lit";
import { errorBox } from "../controls/feedback.js";
import { icon } from "../controls/icons.js";
import type { Format } from "../worker/use-tasks.js";

/** What is known of a model before it is exported. The exporters find any other obstacle. */
export interface Outline {
  kind: ModelKind;
  isLinear: boolean;
}

interface Offer {
  format: Format;
  label: string;
  /** Follows the name of the data. */
  ending: string;
  purpose: string;
  obstacle?(model: Outline): string | false;
}

const offers: Offer[] = [
  {
    format: "model",
    label: "Model JSON",
    ending: "-model.json",
    purpose: "Opens again on this page, or with the library’s loadModel.",
  },
  {
    format: "sql",
    label: "SQL",
    ending: "-score.sql",
    purpose: "One expression that scores rows inside a database. Dates go in as days since 1970.",
  },
  {
    format: "xgboost",
    label: "XGBoost",
    ending: "-xgboost.json",
    purpose: "These very trees, for anything that serves XGBoost 3 models.",
    obstacle: ({ isLinear }) => isLinear && "Only for trees, and this model is linear.",
  },
  {
    format: "python",
    label: "Python",
    ending: "-train.py",
    purpose: "A script that repeats this training, boosts included, on all rows of a CSV.",
  },
  {
    format: "dask",
    label: "Python for Dask",
    ending: "-train-dask.py",
    purpose: "The same on a cluster, for data that outgrows one machine.",
    obstacle: ({ kind }) => kind !== "gradient-trees" && "Only gradient trees run on Dask.",
  },
  {
    format: "sample",
    label: "Sample CSV",
    ending: ".csv",
    purpose: "The rows of this sample, to run the script on.",
  },
];

interface FormatListOptions {
  /** Undefined until a model has trained. */
  model: Outline | undefined;
  isSample: boolean;
  failed?: { format: Format; failure: Note | undefined };
  save(format: Format, ending: string): void;
}

export function formatList({ model, isSample, failed, save }: FormatListOptions): TemplateResult {
  const row = ({ format, label, ending, purpose, obstacle }: Offer): TemplateResult => {
    const reason = model && obstacle?.(model);
    return html`
      <li>
        <button class="button plain" aria-describedby="about-${format}" ?disabled=${!model || !!reason}
          @click=${() => save(format, ending)}>${icon("download")}${label}</button>
        <p id="about-${format}" class=${reason ? "hint" : ""}>${reason || purpose}</p>
        ${errorBox(failed?.format === format ? failed.failure : undefined)}
      </li>`;
  };
  return html`<ul class="formats">${offers.filter(({ format }) => isSample || format !== "sample").map(row)}</ul>`;
}
