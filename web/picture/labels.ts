// Text, line by line, where the browser has put it.

import { type Font, fontShorthand, type Label, type Mark, plainColour } from "./picture.js";

let ruler: OffscreenCanvasRenderingContext2D | undefined;

function labelIn(box: DOMRect, text: string, style: CSSStyleDeclaration, zoom: number): Label {
  const font: Font = {
    "font-style": style.fontStyle,
    "font-weight": style.fontWeight,
    "font-size": zoom * Number.parseFloat(style.fontSize),
    "font-family": style.fontFamily,
  };
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ruler.font = fontShorthand(font);
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = ruler.measureText("x");
  const y = box.y + (box.height + above - below) / 2;
  return { text: text.replace(/\s+/g, " ").trim(), x: box.x, y, width: box.width, font };
}

export function svgLabel(element: SVGTextElement, style: CSSStyleDeclaration): Label {
  const words = [...element.childNodes].filter(
    (node) => node instanceof Text || node instanceof SVGTSpanElement,
  );
  return labelIn(element.getBBox(), words.map((node) => node.textContent).join(""), style, 1);
}

/** Text that runs past `cutAt` ends in an ellipsis. */
export function htmlLabels(
  node: Text,
  style: CSSStyleDeclaration,
  zoom: number,
  cutAt = Infinity,
): Mark[] {
  const range = new Range();
  range.selectNode(node);
  const ellipsis = zoom * Number.parseFloat(style.fontSize);
  const isCut = range.getBoundingClientRect().right > cutAt + 0.5;
  const lines: { text: string; box: DOMRect }[] = [];
  for (const { 0: piece, 1: letter = "", index } of node.data.matchAll(/\s*(\S\p{M}*)/gu)) {
    range.setStart(node, index + piece.length - letter.length);
    range.setEnd(node, index + piece.length);
    const box = range.getBoundingClientRect();
    const line = lines.at(-1);
    const isLast = isCut && box.right > cutAt - ellipsis;
    if (box.left > cutAt || box.height === 0) break;
    if (isLast) box.width = ellipsis;
    if (line && box.y < line.box.y + line.box.height / 2) {
      line.text += isLast ? "…" : piece;
      const left = Math.min(line.box.left, box.left);
      line.box.width = Math.max(line.box.right, box.right) - left;
      line.box.x = left;
    } else lines.push({ text: isLast ? "…" : letter, box });
    if (isLast) break;
  }
  const paint = (): Mark["paint"] => ({ fill: plainColour(style.color) });
  return lines.map(({ text, box }) => ({ shape: labelIn(box, text, style, zoom), paint: paint() }));
}
