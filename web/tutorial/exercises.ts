// An exercise is done in a figure (`data-figure`), or by typing a number (`data-answer`).

import { html, render } from "lit";

/** Answers are asked for to two decimal places. */
const tolerance = 0.0051;

function tell(exercise: Element, text: string, right: boolean): void {
  const verdict = exercise.querySelector(".verdict") as HTMLElement;
  verdict.textContent = text;
  verdict.classList.toggle("right", right);
}

export function showGoal(figure: string): void {
  const exercise = document.querySelector(`.exercise[data-figure="${figure}"]`);
  if (exercise) tell(exercise, "You found it.", true);
}

function check(exercise: HTMLElement, typed: string): void {
  const text = typed.trim().replace("−", "-").replace(",", ".");
  const miss = Math.abs(Number(text) - Number(exercise.dataset.answer));
  if (text === "" || Number.isNaN(miss)) tell(exercise, "Type a number, such as 0.25.", false);
  else if (miss <= tolerance) tell(exercise, "That is right.", true);
  else tell(exercise, "Not quite. Try again, or open the answer.", false);
}

export function startExercises(): void {
  for (const exercise of document.querySelectorAll<HTMLElement>(".exercise")) {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      check(exercise, exercise.querySelector("input")?.value ?? "");
    };
    const attempt = exercise.dataset.answer
      ? html`
        <form class="attempt" @submit=${submit}>
          <label>Your answer <input autocomplete="off" size="6"></label>
          <button type="submit">Check</button>
          <span class="verdict" role="status"></span>
        </form>`
      : html`<p class="attempt"><span class="verdict" role="status">Do this in the figure above.</span></p>`;
    render(attempt, exercise, { renderBefore: exercise.querySelector("details") });
  }

  let opened: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    opened = [...document.querySelectorAll<HTMLDetailsElement>("details:not([open])")];
    for (const answer of opened) answer.open = true;
  });
  addEventListener("afterprint", () => {
    for (const answer of opened) answer.open = false;
  });
}
