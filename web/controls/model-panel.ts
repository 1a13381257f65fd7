// Step 2: the model, and its options folded away. The core says which there are.

import type { Control, Setup } from "featureboost";
import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Session } from "../session/session.js";
import type { Settings } from "../state/document.js";
import {
  type columnOptions,
  withModel,
  withMonotone,
  withOption,
  withRole,
} from "../state/edits.js";
import { errorBox, failureFor } from "./feedback.js";
import {
  bareSelect,
  field,
  iconButton,
  inputOf,
  plainChoices,
  segmented,
  select,
} from "./fields.js";
import { whenOpen } from "./when-open.js";

function optionField(session: Session, setup: Setup, control: Control): TemplateResult {
  const { settings } = session;
  const { name, label, description } = control;
  const resolved = new Map(Object.entries(setup.options)).get(name);
  const value = String(settings.options[name] ?? resolved ?? "");
  if (control.kind === "choice") {
    const choose = (choice: string): void =>
      session.reshape(withOption(settings, name, choice), name);
    return select({ label, value, choices: plainChoices(control.choices), choose }, description);
  }
  const change = (event: Event): void => {
    const typed = inputOf(event).valueAsNumber;
    session.tune(withOption(settings, name, Number.isFinite(typed) ? typed : undefined));
  };
  const limit = (bound: number): number | typeof nothing =>
    Number.isFinite(bound) ? bound : nothing;
  const input = html`
    <input type="number" min=${limit(control.min)} max=${limit(control.max)} placeholder="Automatic"
      step=${control.kind === "integer" ? 1 : "any"} aria-description=${description}
      .value=${value} @change=${change}>`;
  return field(label, input, description);
}

/** Only to place the core's error beside its box. */
function isOutOfRange(control: Control, settings: Settings): boolean {
  const value = settings.options[control.name];
  if (control.kind === "choice" || typeof value !== "number") return false;
  return (
    value < control.min || value > control.max || (control.kind === "integer" && value % 1 !== 0)
  );
}

function columnField(
  session: Session,
  option: (typeof columnOptions)[number],
  label: string,
  hint: string,
): TemplateResult {
  const { settings, table } = session;
  const names = table?.columns.map(({ name }) => name).filter((name) => name !== settings.target);
  const choose = (column?: string | number): void =>
    session.reshape(
      column === undefined
        ? withOption(settings, option)
        : withRole(settings, String(column), option),
      option,
    );
  const choices = [[undefined, "None"] as const, ...plainChoices(names ?? [])];
  return select({ label, value: settings.options[option], choices, choose }, hint);
}

function monotoneFields(session: Session, setup: Setup): TemplateResult {
  const { settings } = session;
  const constrain = (feature: string, sign?: 1 | -1): void =>
    session.tune(withMonotone(settings, feature, sign));
  const free = setup.levers.filter(
    ({ feature, level }) =>
      level === undefined && !settings.monotone.some(([name]) => name === feature),
  );
  return html`
    ${select(
      {
        label: "Monotone features",
        value: undefined,
        choices: [
          [undefined, "Add a feature…"],
          ...plainChoices(free.map(({ feature }) => feature)),
        ],
        choose: (feature) => {
          const lever = free.find((candidate) => candidate.feature === feature);
          if (lever) constrain(lever.feature, lever.correlation < 0 ? -1 : 1);
        },
      },
      "The score may only rise, or only fall, as the feature grows.",
    )}
    ${settings.monotone.map(
      ([feature, sign]) => html`
        <div class="constraint">
          <span class="clip" title=${feature}>${feature}</span>
          ${segmented({
            label: `Direction of ${feature}`,
            value: sign,
            choices: [
              [1, "Rises"],
              [-1, "Falls"],
            ],
            choose: (direction) => constrain(feature, direction),
          })}
          ${iconButton("close", `Free ${feature}`, true, () => constrain(feature))}
        </div>`,
    )}`;
}

export function modelPanel(session: Session): TemplateResult {
  const { settings } = session;
  const setup = session.plan?.setup;
  const kind = settings.options.model ?? setup?.options.model;
  const chosen = setup?.models.find((model) => model.kind === kind);
  const failure = failureFor("model", session);
  const culprit = failure && setup?.controls.find((control) => isOutOfRange(control, settings));
  const options = (): TemplateResult => html`
    ${setup && monotoneFields(session, setup)}
    <div class="field-grid">
      ${
        setup &&
        repeat(
          setup.controls,
          ({ name }) => name,
          (control) => [
            optionField(session, setup, control),
            errorBox(control === culprit ? failure : undefined),
          ],
        )
      }
      ${columnField(session, "group", "Rank within", "The query that each row answers.")}
      ${columnField(session, "weight", "Row weight", "How much each row counts.")}
      ${columnField(session, "orderBy", "Hold out last by", "Test on the last rows by this column, not on random ones.")}
    </div>`;
  return html`
    <section class="panel" aria-labelledby="model-title">
      <header>
        <h2 id="model-title">Model</h2>
        ${
          setup &&
          bareSelect({
            label: "Kind of model",
            value: chosen?.kind,
            choices: setup.models.map((model) => [model.kind, model.label] as const),
            choose: (model) => model && session.reshape(withModel(settings, model), "model"),
          })
        }
      </header>
      <p class="hint">${chosen?.description}</p>
      ${errorBox(culprit ? undefined : failure)}
      <details class="options" .open=${culprit ? live(true) : noChange}>
        <summary>Options</summary>
        ${whenOpen(options)}
      </details>
    </section>`;
}
