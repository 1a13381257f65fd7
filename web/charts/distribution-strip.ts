import { sum } from "d3-array";
import type { Distribution } from "featureboost";
import { html, svg, type TemplateResult } from "lit";
import { formatCount, formatPercent } from "../text/numbers.js";

/** A column at a glance: a histogram between its ends, or its commonest levels' shares of `present` rows. */
export function distributionStrip(
  distribution: Distribution,
  present: number,
  format: (value: number) => string,
): TemplateResult {
  if (distribution.distinct === 0) return html`<span class="hint">Empty</span>`;
  if (distribution.kind === "histogram") {
    const { counts, min, max } = distribution;
    const tallest = Math.max(...counts);
    const bars = Array.from(counts, (count, bin) => {
      const height = count > 0 ? Math.max(0.05, count / tallest) : 0;
      return svg`<rect x=${bin + 0.08} width="0.84" y=${1 - height} height=${height} />`;
    });
    return html`
      <svg class="strip" viewBox="0 0 ${counts.length} 1" preserveAspectRatio="none" aria-hidden="true">${bars}</svg>
      <span class="strip-ends"><span>${format(min)}</span><span class="unseen">to</span><span>${format(max)}</span></span>`;
  }
  const { commonest, distinct } = distribution;
  const [top] = commonest;
  const bars = commonest.map(({ level, count }, rank) => {
    const before = sum(commonest.slice(0, rank), (other) => other.count);
    return svg`
      <rect x=${(100 * before) / present} width=${Math.max(0, (100 * count) / present - 0.8)} y="0.55" height="0.45"
        opacity=${Math.max(0.35, 1 - rank / 5)}><title>${level}: ${formatCount(count, "row")}</title></rect>`;
  });
  return html`
    <svg class="strip" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
      <rect class="rest" width="99.2" y="0.55" height="0.45" />${bars}
    </svg>
    <span class="strip-ends">
      <span class="clip">${top && top.count > 1 ? `${formatPercent(top.count / present)} ${top.level}` : "All different"}</span>
      <span>${formatCount(distinct, "level")}</span>
    </span>`;
}
