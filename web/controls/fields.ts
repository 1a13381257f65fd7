// The form controls that every panel and view is made of.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { matches } from "../text/names.js";
import { type IconName, icon } from "./icons.js";

export type Choice<T> = readonly [value: T, label: string];

export function plainChoices<T extends string>(values: readonly T[]): Choice<T>[] {
  return values.map((value) => [value, value]);
}

interface Picker<T> {
  label: string;
  value: T;
  choices: readonly Choice<T>[];
  choose(value: T): void;
}

export function inputOf(event: Event): HTMLInputElement {
  return event.currentTarget as HTMLInputElement;
}

/** Its label is for screen readers only. */
export function bareSelect<T>({ label, value, choices, choose }: Picker<T>): TemplateResult {
  const change = (event: Event): void => {
    const choice = choices[(event.currentTarget as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice[0]);
  };
  return html`
    <select aria-label=${label} @change=${change}>
      ${choices.map(
        ([option, text]) => html`<option .selected=${live(option === value)}>${text}</option>`,
      )}
    </select>`;
}

export function field(label: string, control: TemplateResult, hint?: string): TemplateResult {
  return html`<label class="field" title=${hint ?? nothing}><span>${label}</span>${control}</label>`;
}

export function select<T>(picker: Picker<T>, hint?: string): TemplateResult {
  return field(picker.label, bareSelect(picker), hint);
}

/** A longer list is typed into, and offers the names that match. */
const mostListed = 30;

/** A select for a list that may be too long to scroll. */
export function finder<T>(picker: Picker<T>): TemplateResult {
  const { label, value, choices, choose } = picker;
  if (choices.length <= mostListed) return select(picker);
  const present = choices.find(([option]) => option === value)?.[1] ?? "";
  // A browser offers only the names that match the box, so it is emptied for the whole list.
  const open = (event: Event): void => {
    const input = inputOf(event);
    input.value = "";
    input.list?.replaceChildren(...choices.map(([, text]) => new Option(text)));
  };
  const change = (event: Event): void => {
    const input = inputOf(event);
    const typed = input.value;
    const choice =
      choices.find(([, text]) => text === typed) ??
      choices.find(([, text]) => matches(text, typed));
    if (choice && typed) choose(choice[0]);
    input.setCustomValidity(choice ? "" : `Nothing matches “${typed}”.`);
    input.reportValidity();
  };
  const close = (event: Event): void => {
    inputOf(event).value = present;
    inputOf(event).setCustomValidity("");
  };
  const list = `choices-${label.replaceAll(" ", "-")}`;
  return field(
    label,
    html`
      <span class="search finder">${icon("search")}<input type="text" list=${list} aria-label=${label} placeholder="Search ${choices.length} names" .value=${present}
        @focus=${open} @change=${change} @blur=${close}></span><datalist id=${list}></datalist>`,
  );
}

export function segmented<const T>({ label, value, choices, choose }: Picker<T>): TemplateResult {
  return html`
    <div class="segmented" role="group" aria-label=${label}>
      ${choices.map(
        ([option, text]) =>
          html`<button aria-pressed=${option === value} @click=${() => choose(option)}>${text}</button>`,
      )}
    </div>`;
}

/** Stays focusable when it cannot be used, so that pressing it to the end does not lose the focus. */
export function iconButton(
  name: IconName,
  label: string,
  enabled: boolean,
  press: () => void,
): TemplateResult {
  return html`
    <button class="icon-button" aria-label=${label} title=${label} aria-disabled=${!enabled}
      @click=${() => enabled && press()}>${icon(name)}</button>`;
}

export function fileButton(
  label: string,
  style: "primary" | "plain",
  choose: (file: File) => void,
): TemplateResult {
  const change = (event: Event): void => {
    const input = inputOf(event);
    const file = input.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    if (file) choose(file);
  };
  return html`
    <label class="button ${style}">
      <input class="unseen" type="file" @change=${change}>${icon("upload")}${label}
    </label>`;
}

export function searchBox(
  label: string,
  query: string,
  search: (query: string) => void,
): TemplateResult {
  return html`
    <div class="search">
      ${icon("search")}
      <input type="search" aria-label=${label} placeholder=${label} .value=${query}
        @input=${(event: Event) => search(inputOf(event).value)}>
    </div>`;
}

/** Nothing, once a list shows all that it has. */
export function showMore(
  hidden: number,
  step: number,
  more: () => void,
): TemplateResult | typeof nothing {
  if (hidden <= 0) return nothing;
  const label = `Show ${Math.min(step, hidden)} more`;
  return html`<button class="link more" @click=${more}>${label}</button>`;
}
