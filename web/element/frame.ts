// What the element draws: controls in one column and results in the other, or why it cannot yet.

import { html, nothing, type TemplateResult } from "lit";
import "../controls/boost-panel.js";
import "../controls/data-panel.js";
import { errorBox, failureFor, progressBar } from "../controls/feedback.js";
import { fileButton } from "../controls/fields.js";
import { modelPanel } from "../controls/model-panel.js";
import "../results/results.js";
import type { Session } from "../session/session.js";
import { type PartName, panelNames, resultNames } from "../state/show.js";

function filePrompt({ intake, blank }: Session, name: string): TemplateResult {
  const dismiss = (): void => (blank ? intake.openSample("search") : intake.dismiss());
  return html`
    <h2>Open ${name} to go on</h2>
    <p class="quiet">These settings came without their data. Choose that file, and they are applied to it. It stays in your browser.</p>
    <div class="button-row">
      ${fileButton("Open a CSV", "primary", (file) => intake.choose(file))}
      <button class="button plain" @click=${dismiss}>Not now</button>
    </div>`;
}

/** `problem` is a fault in the element's attributes. */
export function frame(session: Session, problem: string | undefined): TemplateResult {
  const { intake, training } = session;
  const { reading, wanted } = intake;
  const blocked = [reading.failure, training.failure].find((note) => note?.code === "blocked");
  const fatal = problem ? { code: "bad-attribute", message: problem } : blocked;
  if (fatal) return html`<div class="waiting">${errorBox(fatal)}</div>`;
  if (wanted || session.opening) {
    return html`
      <div class="waiting">
        ${wanted ? filePrompt(session, wanted.state.data.source.name) : nothing}
        ${errorBox(reading.failure)}
        ${wanted || reading.failure ? nothing : html`<p class="quiet" role="status">Loading…</p>`}
        ${wanted ? progressBar("Reading", reading) : nothing}
      </div>`;
  }

  const shows = (part: PartName): boolean => session.shows(part);
  const [hasControls, hasResults] = [panelNames.some(shows), resultNames.some(shows)];
  // An error whose panel is left out must still be seen.
  const homeless = [
    shows("data") && intake.incoming ? undefined : reading.failure,
    ...panelNames.map((panel) => (shows(panel) ? undefined : failureFor(panel, session))),
  ];
  return html`
    <div class="frame ${hasControls && hasResults ? "two-columns" : ""}">
      ${homeless.map(errorBox)}
      ${
        intake.mismatched
          ? html`<p class="quiet" role="status">These settings were made for a file of another size, so the numbers may differ.</p>`
          : nothing
      }
      ${
        hasControls
          ? html`
            <div class="controls">
              ${shows("data") ? html`<feature-boost-data .session=${session}></feature-boost-data>` : nothing}
              ${shows("model") ? modelPanel(session) : nothing}
              ${shows("boosts") ? html`<feature-boost-levers .session=${session}></feature-boost-levers>` : nothing}
            </div>`
          : nothing
      }
      ${hasResults ? html`<feature-boost-results .session=${session}></feature-boost-results>` : nothing}
    </div>`;
}
