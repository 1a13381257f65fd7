import { html, type TemplateResult } from "lit";
import { toPng, toSvg } from "../picture/formats.js";
import { trace } from "../picture/trace.js";
import { download } from "./download.js";
import { icon } from "./icons.js";

/** A heading's chart is all that follows it, up to the next heading. */
function partsOf(owner: Element): Element[] {
  const parts = [owner];
  let next = owner.matches(".view-heading") ? owner.nextElementSibling : null;
  for (; next && !next.matches(".view-heading"); next = next.nextElementSibling) parts.push(next);
  return parts;
}

async function save(button: Element, format: "svg" | "png"): Promise<void> {
  const owner = button.closest(".view-heading, figure");
  if (!owner) return;
  const title = owner.querySelector("h2, h3, figcaption")?.textContent?.trim() || "Chart";
  const picture = trace(partsOf(owner));
  const name = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["chart"];
  download(
    format === "svg" ? toSvg(picture, title) : await toPng(picture),
    `${name.slice(0, 12).join("-")}.${format}`,
  );
}

/** Buttons that save the nearest enclosing figure, or view heading with what it heads. */
export function chartDownloads(): TemplateResult {
  const button = (format: "svg" | "png"): TemplateResult => html`
    <button class="link" aria-label="Save chart as ${format.toUpperCase()}"
      @click=${(event: Event) => save(event.currentTarget as Element, format)}>${format.toUpperCase()}</button>`;
  return html`<span class="chart-downloads unsaved">${icon("download")}${button("svg")}${button("png")}</span>`;
}
