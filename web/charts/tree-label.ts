// The words in a split's box.

import type { Feature, Split } from "featureboost";
import { nothing, type SVGTemplateResult, svg } from "lit";
import { formatCount } from "../text/numbers.js";
import { describeSplit } from "../text/splits.js";
import type { Trail } from "../worker/details/trees.js";
import { type Fitted, fitText } from "./ruler.js";

export interface Lettering {
  /** That of the page, in which labels are measured. */
  fontFamily: string;
  features: ReadonlyMap<string, Feature>;
}

export interface Label {
  width: number;
  height: number;
  /** From the label's top left corner. */
  texts: SVGTemplateResult[];
  spoken: string;
}

const lineHeight = 14;
const padding = 7;

export function text(style: string, x: number, y: number, words: string): SVGTemplateResult {
  return svg`<text class=${style} x=${x} y=${y}>${words}</text>`;
}

/** A label that does not fit puts its test beneath its name. A row's own value goes beneath both. */
export function splitLabel(
  split: Split,
  room: number,
  { features, fontFamily }: Lettering,
  step?: Trail[number],
): Label {
  const { test, whole, met } = describeSplit(split, features.get(split.feature), step);
  const inside = room - 2 * padding;
  const fit = (words: string, weight: number, most: number, gap: number): Fitted => {
    const fitted = fitText(words, `${weight} 12px ${fontFamily}`, most);
    return { ...fitted, width: fitted.width + gap };
  };
  const name = fit(split.feature, 600, inside, 4);
  const rows = fit(formatCount(split.rows), 400, inside, -2);
  const condition = fit(test, 400, inside - rows.width - 11, 11);
  const lines: [string, Fitted][][] = [
    [["name", name]],
    [
      ["test", condition],
      ["rows", rows],
    ],
  ];
  if (name.width + condition.width + rows.width <= inside) lines.splice(0, 2, lines.flat());
  const answer = step?.left ? "yes" : "no";
  if (met !== undefined) {
    const verdict = fit(`→ ${answer}`, 600, inside, 0);
    lines.push([
      ["met", fit(`has ${met}`, 600, inside - verdict.width - 4, 4)],
      ["met", verdict],
    ]);
  }
  let width = 0;
  const texts = lines.flatMap((line, index) => {
    let left = padding;
    return line.map(([style, { text: words, width: advance }]) => {
      const y = 11 + index * lineHeight;
      const rule =
        style === "rows" ? svg`<path class="rule" d="M${left - 5} ${y - 6}v12" />` : nothing;
      const drawn = svg`${rule}${text(style, left, y, words)}`;
      left += advance;
      width = Math.max(width, left + padding);
      return drawn;
    });
  });
  const followed = met === undefined ? "" : `. The row has ${met}, so ${answer}`;
  return { width, height: 8 + lines.length * lineHeight, texts, spoken: whole + followed };
}
