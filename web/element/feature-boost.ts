// <feature-boost>: controls in one column, results in the other.

import {
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import "../controls/boost-panel.js";
import "../controls/data-panel.js";
import { modelPanel } from "../controls/model-panel.js";
import "../results/results.js";
import { parseState, type SampleName, type State, sampleNames } from "../state/document.js";
import charts from "../styles/charts.css?inline";
import controls from "../styles/controls.css?inline";
import fields from "../styles/fields.css?inline";
import layout from "../styles/layout.css?inline";
import summary from "../styles/results.css?inline";
import theme from "../styles/theme.css?inline";
import tree from "../styles/tree.css?inline";
import views from "../styles/views.css?inline";

import { define } from "./part.js";
import { Session } from "./session.js";

const shared = [theme, layout, fields, controls, summary, views, charts, tree];
const ofViews = import.meta.glob("../views/**/*.css", {
  query: "?inline",
  import: "default",
  eager: true,
});

export class FeatureBoostElement extends LitElement {
  static override styles = [...shared, ...Object.values(ofViews)].map(unsafeCSS);
  static override properties = { sample: {} };

  declare sample: string | undefined;

  #started: Session | undefined;
  #announced = 0;
  #dropping = false;

  get state(): State {
    return structuredClone(this.#session.state);
  }

  /** Throws a TypeError if the document is not valid. */
  set state(document: unknown) {
    this.#session.restore(parseState(document));
  }

  /** Reads a CSV and trains on it, as dropping it on the element does. */
  open(file: File): void {
    this.#session.openFile(file);
  }

  get #sampleName(): SampleName {
    return sampleNames.find((name) => name === this.sample) ?? "search";
  }

  get #session(): Session {
    this.#started ??= new Session(this.#sampleName, () => this.requestUpdate());
    return this.#started;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#session.train();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session.suspend();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && changed.has("sample")) this.#session.openSample(this.#sampleName);
  }

  protected override updated(): void {
    const { report, results } = this.#session;
    if (!report || results === this.#announced) return;
    this.#announced = results;
    const { metrics, effects } = report;
    this.dispatchEvent(new CustomEvent("result", { detail: { metrics, effects } }));
  }

  #drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.#dropping = event.type === "dragover";
    const [file] = Array.from(event.dataTransfer.files);
    if (event.type === "drop" && file) this.open(file);
    this.requestUpdate();
  }

  #shortcut(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    // A text box has an undo of its own.
    if ((event.target as Element).matches("textarea, input:not([type=range])")) return;
    event.preventDefault();
    if (event.shiftKey) this.#session.redo();
    else this.#session.undo();
  }

  protected override render(): TemplateResult {
    const session = this.#session;
    return html`
      <div class="frame" @dragover=${this.#drag} @drop=${this.#drag} @keydown=${this.#shortcut}>
        <div class="controls">
          <feature-boost-data .session=${session}></feature-boost-data>
          ${modelPanel(session)}
          <feature-boost-levers .session=${session}></feature-boost-levers>
        </div>
        <feature-boost-results .session=${session}></feature-boost-results>
        ${
          this.#dropping
            ? html`<div class="drop-cover" @dragleave=${this.#drag}><p>Drop a CSV to train on it</p></div>`
            : nothing
        }
      </div>`;
  }
}

define("feature-boost", FeatureBoostElement);
