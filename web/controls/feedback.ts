// Progress, errors and notes.

import type { Note } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import type { Activity } from "../session/activity.js";
import type { Session } from "../session/session.js";
import { inPageWords } from "../text/messages.js";
import { formatCount } from "../text/numbers.js";

type Maybe = TemplateResult | typeof nothing;

export function progressBar(
  label: string,
  activity: Activity,
  cancel = (): void => activity.cancel(),
): Maybe {
  if (activity.progress === undefined) return nothing;
  return html`
    <div class="progress">
      <span class="clip">${label}</span>
      <progress aria-label=${label} value=${activity.progress || nothing}></progress>
      <button class="link" @click=${cancel}>Cancel</button>
    </div>`;
}

export function errorBox(failure: Note | undefined): Maybe {
  return failure
    ? html`<p class="error" role="alert">${inPageWords(failure.message)}</p>`
    : nothing;
}

type Panel = "data" | "model" | "boosts";

const dataErrors = ["bad-target", "no-features", "too-few-rows", "unknown-column", "unreadable"];

/** A failure to train, if this panel holds its likely cause. */
export function failureFor(
  panel: Panel,
  { training: { failure }, settings }: Session,
): Note | undefined {
  if (!failure) return undefined;
  const inData = dataErrors.includes(failure.code) || failure.column === settings.target;
  const cause = failure.code === "bad-boost" ? "boosts" : inData ? "data" : "model";
  return cause === panel ? failure : undefined;
}

export function notesList(notes: readonly Note[]): Maybe {
  const messages = [...new Set(notes.map(({ message }) => inPageWords(message)))];
  if (messages.length === 0) return nothing;
  return html`
    <details class="notes">
      <summary><b>${formatCount(messages.length, "note")}</b><span class="clip">${messages[0]}</span></summary>
      <ul>${messages.map((message) => html`<li>${message}</li>`)}</ul>
    </details>`;
}
