// <feature-boost>: its attributes, properties and events, and when it starts and stops.

// First, so that a worker is under way before anything else is set up.
import "../session/pool.js";

import { html, LitElement, nothing, type TemplateResult } from "lit";
import { define } from "../controls/part.js";
import { Session } from "../session/session.js";
import { parseState, type State } from "../state/document.js";
import { resolveState } from "../state/resolve.js";
import { type Look, lookAttributes, readLook, readWork, workAttributes } from "./attributes.js";
import { fetchCsv } from "./fetch-csv.js";
import { frame } from "./frame.js";
import type { FeatureBoostMembers } from "./public.js";
import { styles } from "./styles.js";

/** The message of what `read` throws, if it does. */
function problemIn(read: () => void): string | undefined {
  try {
    read();
  } catch (error) {
    return (error as Error).message;
  }
}

class FeatureBoostElement extends LitElement implements FeatureBoostMembers {
  static override styles = styles;

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class that this is read from.
    return [...super.observedAttributes, ...workAttributes, ...lookAttributes];
  }

  readonly #session = new Session(() => this.requestUpdate());
  readonly #watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#begin(),
    { rootMargin: "200px" },
  );
  #begun = false;
  /** Whether the attributes that say what to train have yet to be acted on. */
  #stale = true;
  #look: Look = {};
  #lookProblem: string | undefined;
  #workProblem: string | undefined;
  /** The file that came from `src` or the inline script, by the address or text that gave it. */
  #loaded: { from: string; file: File } | undefined;
  #announced: { results: number; parts?: unknown[] } = { results: 0 };
  #dropping = false;

  get state(): State | undefined {
    return this.#session.blank ? undefined : structuredClone(this.#session.state);
  }

  set state(document: unknown) {
    this.#session.intake.restore(parseState(document));
    this.#takeOver();
  }

  get resolvedState(): State | undefined {
    const { planned, state, table, plan } = this.#session;
    if (!planned || !table || !plan) return undefined;
    return structuredClone(resolveState(state, table, plan.setup));
  }

  get file(): File | undefined {
    return this.#session.dataset.file;
  }

  open(file: File, document?: unknown): void {
    if (document === undefined) this.#session.intake.choose(file);
    else this.#session.intake.restore(parseState(document), file);
    this.#takeOver();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#begun || this.getAttribute("loading") === "eager") this.#begin();
    else this.#watcher.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.disconnect();
    // An element that is only being moved keeps its table.
    queueMicrotask(() => this.isConnected || this.#session.engine.suspend());
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (workAttributes.includes(name)) this.#stale = true;
    if (name === "loading" && value === "eager") this.#begin();
    const { view } = this.#look;
    this.#lookProblem = problemIn(() => {
      this.#look = readLook(this);
    });
    const session = this.#session;
    session.shown = this.#look.shown;
    if (this.#look.view && this.#look.view !== view && !session.blank) {
      session.look({ name: this.#look.view });
    }
    this.requestUpdate();
  }

  /** A script's call replaces what the attributes said, and does not wait to be scrolled to. */
  #takeOver(): void {
    this.#stale = false;
    this.#workProblem = undefined;
    this.#begin();
  }

  #begin(): void {
    this.#begun = true;
    this.#watcher.disconnect();
    if (this.isConnected) this.#session.engine.resume();
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (!this.#stale || !this.#begun) return;
    const named = ["src", "sample"].some((name) => this.hasAttribute(name));
    if (!named && document.readyState === "loading") {
      // The parser may not have reached the end of an inline script yet.
      document.addEventListener("DOMContentLoaded", () => this.requestUpdate());
      return;
    }
    this.#stale = false;
    this.#workProblem = problemIn(() => this.#loadWork());
  }

  #loadWork(): void {
    const { intake, blank } = this.#session;
    const { src, inline, sample, state, reading, start: given } = readWork(this);
    const { view } = this.#look;
    const start = view && blank ? { ...given, view: { name: view } } : given;
    const open = (file?: File): void => {
      const data = state && { ...state.data, reading: { ...state.data.reading, ...reading } };
      if (data) intake.restore({ ...state, data }, file, start);
      else if (file) intake.openFile(file, reading, start);
      else intake.openSample(sample ?? "search", reading, start);
    };
    const from = src ?? inline;
    const keep = (file: File): void => {
      this.#loaded = { from: from ?? "", file };
      open(file);
    };
    const name = state?.data.source.name;

    intake.dismiss();
    if (from === undefined) open();
    else if (from === this.#loaded?.from) open(this.#loaded.file);
    else if (!src) keep(new File([from], name ?? "Inline data"));
    else intake.reading.start(async ({ signal }) => keep(await fetchCsv(src, name, signal)));
  }

  protected override updated(): void {
    const { blank, intake, dataset, settings, view, report, results } = this.#session;
    // The first data is no change, unless the user had to choose it.
    if (blank && intake.wanted) this.#announced.parts = [intake.wanted];
    if (blank) return;
    const before = this.#announced;
    const parts = [dataset, settings, view];
    this.#announced = { parts, results: report ? results : before.results };
    if (before.parts?.some((part, index) => part !== parts[index]))
      this.#emit("change", this.state);
    if (report && results !== before.results) {
      const { metrics, effects } = report;
      this.#emit("result", structuredClone({ metrics, effects }));
    }
  }

  #emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }

  #drag(event: DragEvent): void {
    const session = this.#session;
    if (!event.dataTransfer?.types.includes("Files")) return;
    if (!session.shows("data") && !session.intake.wanted) return;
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
    return html`
      <div class="root ${this.#look.theme}" @dragover=${this.#drag} @drop=${this.#drag} @keydown=${this.#shortcut}>
        ${frame(this.#session, this.#lookProblem ?? this.#workProblem)}
        ${
          this.#dropping
            ? html`<div class="drop-cover" @dragleave=${this.#drag}><p>Drop a CSV to train on it</p></div>`
            : nothing
        }
      </div>`;
  }
}

define("feature-boost", FeatureBoostElement);
