import { LitElement } from "lit";
import type { Session } from "../session/session.js";

/**
 * A piece of the element that has state of its own, such as a search box, which is not worth
 * saving. It draws into the element's shadow root, where one style sheet serves every part.
 */
export abstract class Part<Local extends object = object> extends LitElement {
  // The session changes in place, so being handed it again means that it has changed.
  static override properties = {
    session: { attribute: false, hasChanged: (): boolean => true },
    width: { attribute: false },
  };

  declare session: Session;
  /** In pixels, for parts that draw charts. */
  declare width: number;
  protected abstract local: Local;

  protected setLocal(change: Partial<Local>): void {
    this.local = { ...this.local, ...change };
    this.requestUpdate();
  }

  /** A part is handed the session again when it comes back. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A host page may load the script twice. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
