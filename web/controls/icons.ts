import { html, type TemplateResult } from "lit";

const paths = {
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  previous: "M10 3.5 5.5 8l4.5 4.5",
  next: "M6 3.5 10.5 8 6 12.5",
  upload: "M8 10V2.5M5 5.5l3-3 3 3M2.5 10v3.5h11V10",
  download: "M8 2.5V10M5 7l3 3 3-3M2.5 10v3.5h11V10",
  search: "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0Zm-1.2 3.3 3.2 3.2",
  play: "M5 3v10l8-5Z",
  pause: "M5.5 3.5v9m5-9v9",
  plus: "M3.5 8h9M8 3.5v9",
  minus: "M3.5 8h9",
  close: "m4 4 8 8m0-8-8 8",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${paths[name]} /></svg>`;
}
