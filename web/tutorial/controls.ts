// A figure's controls. Each writes its value as text too, and that is what prints.

import { html } from "lit";
import type { Control } from "./figure.js";
import { fixed } from "./fixed.js";

export function slider<Key extends string>(
  key: Key,
  label: string,
  [min, max, step]: [min: number, max: number, step: number],
): <Settings extends Record<Key, number>>(
  ...given: Parameters<Control<Settings>>
) => ReturnType<Control<Settings>> {
  return (settings, change) => {
    const set = ({ target }: Event): void =>
      change((now) => ({ ...now, [key]: (target as HTMLInputElement).valueAsNumber }));
    return html`
      <label class="slider" data-setting=${key}>
        <span>${label}</span>
        <input type="range" min=${min} max=${max} step=${step} .value=${String(settings[key])} @input=${set}>
        <b aria-hidden="true">${fixed(settings[key], step < 1 ? 1 : 0)}</b>
      </label>`;
  };
}

/** The boost sliders’ usual step. */
export const notch = 0.1;

export function boostSlider(
  min: number,
  max: number,
  step = notch,
): ReturnType<typeof slider<"boost">> {
  return slider("boost", "Boost", [min, max, step]);
}

export function choice<Settings, Key extends keyof Settings & string>(
  key: Key,
  label: string,
  names: Record<Settings[Key] & string, string>,
): Control<Settings> {
  return (settings, change) => html`
    <div class="choice" role="radiogroup" aria-label=${label}>
      ${Object.entries(names).map(
        ([value, name]) => html`
          <label>
            <input type="radio" name=${key} .checked=${settings[key] === value}
              @change=${() => change((now) => ({ ...now, [key]: value }))}>${name}
          </label>`,
      )}
    </div>`;
}
