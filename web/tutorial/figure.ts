// What a figure is made of: controls, a drawing of its experiment's result, and perhaps a goal.

import { html, type TemplateResult } from "lit";
import type { Name, SettingsOf, Trial } from "./lab/experiments.js";

/** An edit sees the newest settings, which may be ahead of those on show. */
export type Change<Settings> = (edit: (settings: Settings) => Partial<Settings>) => void;

export type Control<Settings> = (settings: Settings, change: Change<Settings>) => TemplateResult;

export interface Figure<N extends Name> {
  controls: Control<SettingsOf<N>>[];
  draw(trial: Trial<N>, width: number, change: Change<SettingsOf<N>>): TemplateResult;
  /** The result in words, which screen readers hear as it changes. */
  say(trial: Trial<N>): TemplateResult;
  /** Whether the reader has done the figure's exercise. */
  solved?(trial: Trial<N>): boolean;
}

export function inBlue(text: string): TemplateResult {
  return html`<b class="baseline">${text}</b>`;
}

export function inOrange(text: string): TemplateResult {
  return html`<b class="boosted">${text}</b>`;
}

const gap = 24;
const sideBySide = 560;

/** Titled charts, side by side where there is room. */
export function panels(
  width: number,
  parts: [title: unknown, draw: (width: number) => unknown][],
): TemplateResult {
  const share = Math.floor((width + gap) / parts.length - gap);
  const each = width >= sideBySide ? share : width;
  return html`
    <div class="panels" style="gap: ${gap}px">
      ${parts.map(
        ([title, draw]) =>
          html`<div style="width: ${each}px"><p class="panel-title">${title}</p>${draw(each)}</div>`,
      )}
    </div>`;
}
