// Keeps one <figure> in step with its controls.

import { html, nothing, render } from "lit";
import { showGoal } from "./exercises.js";
import type { Change, Figure } from "./figure.js";
import { run } from "./lab/connection.js";
import type { Name, SettingsOf, Trial } from "./lab/experiments.js";

/** Fits A4 and Letter. A page is laid out for paper only after the last script has run. */
const printWidth = 630;

/** `opening` was trained by the build, so the figure can be drawn, and printed, at once. */
export function startFigure<N extends Name>(name: N, figure: Figure<N>, opening: Trial<N>): void {
  const host = document.getElementById(name) as HTMLElement;
  const stage = document.createElement("div");
  const card = Object.assign(document.createElement("div"), { className: "card" });
  card.append(stage);
  host.prepend(card);

  let wanted = opening.settings;
  let shown = opening;
  let width = stage.clientWidth;
  let printing = false;
  let busy = false;
  let failure: string | undefined;

  function draw(): void {
    host.ariaBusy = String(busy);
    // On paper, the values must be those of the drawing, even if training has not caught up.
    const settings = printing ? shown.settings : wanted;
    const reset = (): void => update(opening.settings);
    render(
      html`
        <div class="controls">
          ${figure.controls.map((control) => control(settings, change))}
          <button type="button" class="reset" @click=${reset}>Reset</button>
        </div>
        ${failure ? html`<p class="failure" role="alert">${failure}</p>` : nothing}
        <div class="drawing">${figure.draw(shown, printing ? printWidth : width, change)}</div>
        <p class="reading" role="status">${figure.say(shown)}</p>`,
      stage,
    );
  }

  /** One run at a time, and then the newest settings: results cannot arrive out of order. */
  async function train(): Promise<void> {
    busy = true;
    try {
      do {
        const settings = wanted;
        draw();
        shown = { settings, result: await run(name, settings) };
        failure = undefined;
      } while (shown.settings !== wanted);
      if (figure.solved?.(shown)) showGoal(name);
    } catch (error) {
      failure = `This figure could not be retrained, so it shows its last result. ${(error as Error).message}`;
    }
    busy = false;
    draw();
  }

  function update(settings: SettingsOf<N>): void {
    wanted = settings;
    if (busy) draw();
    else void train();
  }

  const change: Change<SettingsOf<N>> = (edit) => update({ ...wanted, ...edit(wanted) });

  // Training on approach has the core started and warm by the time a control is touched.
  const approach = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      approach.disconnect();
      update(wanted);
    },
    { rootMargin: "400px" },
  );
  approach.observe(host);

  new ResizeObserver(() => {
    if (printing || stage.clientWidth === width) return;
    width = stage.clientWidth;
    // Drawing changes the stage's height, which must not happen inside this callback.
    requestAnimationFrame(draw);
  }).observe(stage);

  for (const event of ["beforeprint", "afterprint"]) {
    addEventListener(event, () => {
      printing = event === "beforeprint";
      draw();
    });
  }
  draw();
}
