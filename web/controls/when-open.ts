import { type ChildPart, noChange } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";

class WhenOpen extends AsyncDirective {
  render(draw: () => unknown): unknown {
    return draw();
  }

  override update(part: ChildPart, [draw]: [() => unknown]): unknown {
    const details = part.parentNode as HTMLDetailsElement;
    const content = (): unknown => (details.open ? draw() : noChange);
    details.ontoggle = () => this.setValue(content());
    return content();
  }
}

/** The content of a <details>, which is not drawn or redrawn while it is folded away. */
export const whenOpen = directive(WhenOpen);
