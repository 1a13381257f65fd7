// Steps and plays through trees or rounds, asking for one at a time.

import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from "lit";
import { live } from "lit/directives/live.js";
import { formatCount } from "../text/numbers.js";
import { iconButton, inputOf } from "./fields.js";

interface Playlist {
  /** "Tree" or "Round". */
  noun: string;
  count: number;
  /** The last that was asked for, counted from 0. */
  index: number;
  /** Settles once that step is on show. */
  show(index: number): Promise<unknown>;
  /** While this is set, playing waits. */
  busy?: boolean;
  /** Follows the position, as in ", round 3". */
  suffix?: string;
  /** A chart of all the steps, in even bands, to serve as the slider's track. */
  track?(width: number): TemplateResult;
}

/** A long list plays faster, to end in about this time. */
const wholeMilliseconds = 60_000;
const slowest = 700;
const fastest = 120;
const leastThumb = 8;
/** The stepper's padding, left and right together. */
const padding = 16;

export class Player implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #list: Playlist | undefined;
  /** The step that was last asked for, until it is on show. */
  #wanted: number | undefined;
  #playing = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#pause();
  }

  /** Steps asked for in the meantime are dropped, all but the last. */
  async #go(index: number): Promise<void> {
    const waiting = this.#wanted !== undefined;
    this.#wanted = index;
    this.#host.requestUpdate();
    if (waiting) return;
    for (let shown: number | undefined; shown !== this.#wanted; ) {
      shown = this.#wanted;
      await this.#list?.show(shown);
    }
    this.#wanted = undefined;
  }

  #pause(): void {
    clearTimeout(this.#timer);
    this.#playing = false;
    this.#host.requestUpdate();
  }

  /** Shows step `next`, and then each one after it. A beat is skipped while work is under way. */
  #play(next?: number): void {
    if (!this.#list) return;
    const { count, index, busy } = this.#list;
    const beat = Math.max(fastest, Math.min(slowest, wholeMilliseconds / count));
    this.#playing = true;
    this.#timer = setTimeout(() => this.#play(), beat);
    if (busy || this.#wanted !== undefined) {
      this.#host.requestUpdate();
      return;
    }
    next ??= Math.min(index + 1, count - 1);
    this.#go(next);
    if (next === count - 1) this.#pause();
  }

  render(list: Playlist, width: number): TemplateResult {
    this.#list = list;
    const { noun, count, track } = list;
    const index = Math.min(this.#wanted ?? list.index, count - 1);
    const step = (to: number): void => {
      this.#pause();
      this.#go(to);
    };
    // A thumb as wide as a band stops on the middle of each.
    const room = width - padding;
    const thumb = Math.max(leastThumb, room / count);
    const slider = html`
      <input type="range" aria-label=${noun} min="1" max=${count} .value=${live(String(index + 1))}
        @input=${(event: Event) => step(inputOf(event).valueAsNumber - 1)}>`;
    return html`
      <div class="stepper player">
        ${iconButton("previous", `Previous ${noun.toLowerCase()}`, index > 0, () => step(index - 1))}
        ${iconButton(this.#playing ? "pause" : "play", this.#playing ? "Pause" : "Play", count > 1, () => (this.#playing ? this.#pause() : this.#play((index + 1) % count)))}
        ${iconButton("next", `Next ${noun.toLowerCase()}`, index < count - 1, () => step(index + 1))}
        ${track ? nothing : slider}
        <span class="position">${noun} <b>${formatCount(index + 1)}</b> of ${formatCount(count)}${list.suffix}</span>
        ${track && html`<div class="player-track" .style=${`--band: ${thumb}px`}>${track(room - thumb + room / count)}${slider}</div>`}
      </div>`;
  }
}
