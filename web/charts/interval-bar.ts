import { html, type TemplateResult } from "lit";

/** An estimate and its interval, beside a tick at zero. */
export function intervalBar(estimate: number, low: number, high: number): TemplateResult {
  const reach = Math.max(Math.abs(low), Math.abs(high), Math.abs(estimate)) || 1;
  const x = (value: number): number => 32 + (28 * value) / reach || 32;
  return html`
    <svg class="interval-bar" viewBox="0 0 64 14" aria-hidden="true">
      <path class="track" d="M0 7h64" />
      <path class="span" d="M${x(low)} 7H${x(high)}" />
      <path class="zero" d="M32 0v14" />
      <circle cx=${x(estimate)} cy="7" r="3" />
    </svg>`;
}
