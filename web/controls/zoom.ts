// Zoom and pan for charts that scale to their box. Panning is the browser's own scrolling.

import { min } from "d3-array";
import { html, type LitElement, type TemplateResult } from "lit";
import { formatPercent } from "../text/numbers.js";
import { iconButton } from "./fields.js";

interface Size {
  width: number;
  height: number;
}

const least = 0.1;
const most = 3;
const stride = 1.25;
/** Of a pane, which scrolls beyond that. */
const tallest = 760;
/** A press that moves further than this is a drag, not a click. */
const slack = 4;

/** One scale for all the panes of its host. */
export class Zoom {
  readonly #host: LitElement;
  #chosen: number | "fit" = 1;
  #scale = 1;
  #dragged = 0;

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Keeps what is under the pointer in its place, or else what is in the middle of each pane. */
  async #zoomBy(factor: number, pointer?: WheelEvent): Promise<void> {
    const places = Array.from(this.#host.querySelectorAll(".pane"), (pane) => {
      const { left, top, width, height } = pane.getBoundingClientRect();
      const [x, y] =
        pointer?.currentTarget === pane
          ? [pointer.x - left, pointer.y - top]
          : [width / 2, height / 2];
      return { pane, x, y, across: pane.scrollLeft + x, down: pane.scrollTop + y };
    });
    const before = this.#scale;
    this.#chosen = Math.max(Math.min(least, before), Math.min(most, before * factor));
    const ratio = this.#chosen / before;
    await this.#choose(this.#chosen);
    for (const { pane, x, y, across, down } of places) {
      pane.scrollTo(across * ratio - x, down * ratio - y);
    }
  }

  #choose(scale: number | "fit"): Promise<unknown> {
    this.#chosen = scale;
    this.#host.requestUpdate();
    return this.#host.updateComplete;
  }

  /** Settles the scale for charts of these sizes, so it comes before `pane`. */
  buttons(sizes: Size[], room: number): TemplateResult {
    const fits = this.#chosen === "fit";
    const height = Math.min(tallest, 0.8 * innerHeight);
    const fitting = min(sizes, (size) => Math.min(1, room / size.width, height / size.height));
    const scale = this.#chosen === "fit" ? (fitting ?? 1) : this.#chosen;
    this.#scale = scale;
    return html`
      <div class="segmented zoom" role="group" aria-label="Zoom">
        ${iconButton("minus", "Zoom out", scale > least, () => this.#zoomBy(1 / stride))}
        <button title="Back to full size" @click=${() => this.#choose(1)}>${formatPercent(scale)}</button>
        ${iconButton("plus", "Zoom in", scale < most, () => this.#zoomBy(stride))}
        <button aria-pressed=${fits} @click=${() => this.#choose(fits ? 1 : "fit")}>Fit</button>
      </div>`;
  }

  pane({ chart, width, height }: Size & { chart: TemplateResult }): TemplateResult {
    const wheel = (event: WheelEvent): void => {
      // A pinch on a touchpad arrives as this too.
      if (!(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#zoomBy(stride ** Math.max(-1, Math.min(1, -event.deltaY / 25)), event);
    };
    const drag = (event: PointerEvent): void => {
      const sheet = event.currentTarget as Element;
      if (event.buttons !== 1 || event.pointerType !== "mouse") return;
      this.#dragged += Math.hypot(event.movementX, event.movementY);
      // With the pointer captured, the click at the end of a drag misses the chart.
      if (this.#dragged > slack) sheet.setPointerCapture(event.pointerId);
      sheet.parentElement?.scrollBy(-event.movementX, -event.movementY);
    };
    const press = (): void => {
      this.#dragged = 0;
    };
    const size = `width: ${Math.floor(width * this.#scale)}px; height: ${Math.floor(height * this.#scale)}px`;
    return html`
      <div class="pane" .style=${`max-height: ${tallest}px`} @wheel=${wheel}>
        <div .style=${size} @pointerdown=${press} @pointermove=${drag}>${chart}</div>
      </div>`;
  }
}
