// Goal seek: the user says what they want, and the core finds the boost.

import type { Goal, Lever } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { setBoost } from "../controls/boost-slider.js";
import { errorBox, progressBar } from "../controls/feedback.js";
import { type Choice, field, inputOf, segmented, select } from "../controls/fields.js";
import { define, Part } from "../controls/part.js";
import { Activity } from "../session/activity.js";
import type { Settings } from "../state/document.js";
import { strengthOf, summaryOf } from "../state/edits.js";
import { inSentence, shareOf, weightOf } from "../text/answer.js";
import { leverName } from "../text/names.js";
import { formatExact } from "../text/numbers.js";
import type { Report } from "../worker/report.js";
import { leverPicker, shownLever } from "./heading.js";

type Kind = "free" | "cost" | "share" | "weight";

interface Local {
  kind?: Kind;
  amount: string;
  direction?: 1 | -1;
  /** Said for as long as the settings are those that it made. */
  outcome?: { settings: Settings; text: string };
}

class GoalSeek extends Part<Local> {
  protected local: Local = { amount: "" };

  readonly #solving = new Activity(() => this.requestUpdate());
  #solvingFor = "";

  /** A search, or its error, is about one lever under one set of settings. */
  protected override willUpdate(): void {
    const { dataset, settings, report } = this.session;
    const subject = JSON.stringify([
      dataset.data,
      settings,
      report && shownLever(this.session, report),
    ]);
    if (subject !== this.#solvingFor) this.#solving.cancel();
    this.#solvingFor = subject;
  }

  /** The way that the boost already goes, or else the way that the feature does. */
  #usualDirection(report: Report, lever: Lever): 1 | -1 {
    const { session } = this;
    const own = report.baseline.weights
      ? weightOf(report, "baseline", lever)
      : summaryOf(session.plan?.setup, lever)?.correlation;
    return (strengthOf(session.settings, lever) || own || 1) < 0 ? -1 : 1;
  }

  #solve(lever: Lever, goal: Goal): void {
    const { session } = this;
    const { recipe, settings } = session;
    if (!recipe) return;
    this.setLocal({ outcome: undefined });
    this.#solving.start(async (run) => {
      const strength = await session.engine.run(run, "solve", recipe, { ...lever, ...goal });
      // The search outlasts a visit to another tab, where the settings may have changed.
      if (session.settings !== settings) return;
      const text =
        strength === 0 && "cost" in goal
          ? "Even the smallest boost that way costs more, so it is now 0."
          : `The boost on ${leverName(lever)} is now ${formatExact(strength, 4)}.`;
      // The Weights view turns to the units of the goal, so that it shows the very number asked for.
      const { view } = session;
      if ("weight" in goal) session.view = { ...view, units: "raw" };
      if ("share" in goal)
        session.view = { ...view, units: "share", share: "shap", class: undefined };
      setBoost(session, lever, strength);
      this.setLocal({ outcome: { settings: session.settings, text } });
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { session } = this;
    const { report } = session;
    if (!report) return nothing;
    const { metrics, baseline } = report;
    const lever = shownLever(session, report);
    const kinds: Choice<Kind>[] = [
      ["free", "No measurable cost"],
      ["cost", "A cost"],
      ["share", "A share of the model"],
      ["weight", "A weight"],
    ];
    const choices = kinds.slice(0, baseline.weights ? 4 : 3);
    // Beside the weights, a goal is first of all a weight or a share.
    const besideWeights = session.view.name === "weights";
    const [usual = "free"] = choices.at(besideWeights ? -1 : 0) ?? [];
    const kind = choices.find(([value]) => value === this.local.kind)?.[0] ?? usual;
    const { amount, outcome, direction = this.#usualDirection(report, lever) } = this.local;

    const submit = (event: Event): void => {
      event.preventDefault();
      const value = Number(amount);
      // "compare" meets the goal in the models on show, which never saw the held-out rows.
      const goals: Record<Kind, Goal> = {
        free: { cost: "unmeasurable", direction },
        cost: { cost: value / 100, direction },
        share: { share: value / 100, under: "compare" },
        weight: { weight: value, under: "compare" },
      };
      if (this.querySelector<HTMLInputElement>(".amount")?.reportValidity() ?? true)
        this.#solve(lever, goals[kind]);
    };
    const now = (value: number): string => `Now ${formatExact(value, 3)}`;
    const [label, placeholder] = {
      free: [],
      cost: [`Worsen ${metrics[0] ? inSentence(metrics[0]) : "it"} by, %`, "Such as 1"],
      share: ["Share, %", now(100 * shareOf(report, "boosted", lever.feature))],
      weight: [
        lever.level === undefined ? "Weight per unit" : "Weight",
        now(weightOf(report, "boosted", lever)),
      ],
    }[kind];
    const choose = (change: Partial<Local>): void => {
      this.#solving.cancel();
      this.setLocal({ ...change, outcome: undefined });
    };

    // Not a <form>: a sandboxed frame would refuse to submit it.
    return html`
      <div class="goal" role="group" aria-label="Goal seek">
        ${besideWeights ? leverPicker(session) : nothing}
        ${select({ label: "Aim for", value: kind, choices, choose: (value) => choose({ kind: value, amount: "" }) })}
        ${
          label &&
          field(
            label,
            html`<input class="amount" type="number" step="any" required placeholder=${placeholder} .value=${amount}
              min=${kind === "weight" ? nothing : 0} max=${kind === "share" ? 100 : nothing}
              @input=${(event: Event) => choose({ amount: inputOf(event).value })}
              @keydown=${(event: KeyboardEvent) => event.key === "Enter" && submit(event)}>`,
          )
        }
        ${
          kind === "free" || kind === "cost"
            ? segmented({
                label: "Direction of the boost",
                value: direction,
                choices: [
                  [1, "Boost up"],
                  [-1, "Boost down"],
                ],
                choose: (value) => choose({ direction: value }),
              })
            : nothing
        }
        <button class="button primary" aria-disabled=${!session.recipe} @click=${submit}>Find the boost</button>
        <p class="hint" aria-live="polite">${outcome?.settings === session.settings ? outcome.text : nothing}</p>
        ${progressBar("Searching", this.#solving)}
        ${errorBox(this.#solving.failure)}
      </div>`;
  }
}

define("feature-boost-goal", GoalSeek);
