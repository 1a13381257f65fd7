// Reads what the browser has laid out, HTML and SVG alike, into a picture.

import { boxMarks, pseudoMarks } from "./boxes.js";
import { htmlLabels, svgLabel } from "./labels.js";
import { type Box, boxPath, type Mark, type Picture, plainColour } from "./picture.js";

const skipped =
  ".unsaved, .unseen, .field, .segmented, .button, .icon-button, .more, .progress, input, select, defs";
const padding = 16;

function pathOf(shape: SVGGeometryElement): string {
  if (shape instanceof SVGLineElement) {
    const [x1, y1, x2, y2] = [shape.x1, shape.y1, shape.x2, shape.y2].map(
      ({ baseVal }) => baseVal.value,
    );
    return `M${x1} ${y1}L${x2} ${y2}`;
  }
  const points = shape.getAttribute("points");
  if (points) return `M${points}${shape instanceof SVGPolygonElement ? "z" : ""}`;
  if (shape instanceof SVGPathElement) return shape.getAttribute("d") ?? "";
  const { x, y, width, height } = shape.getBBox();
  const radius = shape instanceof SVGRectElement ? shape.rx.baseVal.value : width;
  return boxPath(new DOMRect(x, y, width, height), radius);
}

function svgMark(element: SVGGeometryElement | SVGTextElement, style: CSSStyleDeclaration): Mark {
  const isText = element instanceof SVGTextElement;
  const width = Number.parseFloat(style.strokeWidth);
  return {
    shape: isText ? svgLabel(element, style) : pathOf(element),
    matrix: DOMMatrix.fromMatrix(element.getScreenCTM() ?? undefined),
    paint: {
      fill: plainColour(style.fill),
      "fill-opacity": Number(style.fillOpacity),
      ...(style.stroke !== "none" &&
        width > 0 &&
        !isText && {
          stroke: plainColour(style.stroke),
          "stroke-opacity": Number(style.strokeOpacity),
          "stroke-width": width,
          "stroke-dasharray": style.strokeDasharray,
          "stroke-linecap": style.strokeLinecap as CanvasLineCap,
          "stroke-linejoin": style.strokeLinejoin as CanvasLineJoin,
        }),
    },
  };
}

/** The edges that `near` picks on the top and left, and `far` on the bottom and right. */
function combine(boxes: Box[], near: typeof Math.min, far: typeof Math.min): Box {
  const edge = (side: keyof Box, pick: typeof near): number =>
    pick(...boxes.map((box) => box[side]));
  return {
    left: edge("left", near),
    top: edge("top", near),
    right: edge("right", far),
    bottom: edge("bottom", far),
  };
}

/** `parts` as they now appear, less their controls, on the element's background. */
export function trace(parts: Element[]): Picture {
  const shown = parts.filter((part) => !part.matches(skipped) && part.checkVisibility());
  const bounds = combine(
    shown.map((part) => part.getBoundingClientRect()),
    Math.min,
    Math.max,
  );
  const frame = new DOMRect(
    bounds.left - padding,
    bounds.top - padding,
    bounds.right - bounds.left + 2 * padding,
    bounds.bottom - bounds.top + 2 * padding,
  );
  // Only a real property resolves the light-dark() in a custom one.
  const probe = document.createElement("span");
  probe.style.color = "var(--surface)";
  shown[0]?.append(probe);
  const marks: Mark[] = [
    { shape: boxPath(frame), paint: { fill: plainColour(getComputedStyle(probe).color) } },
  ];
  probe.remove();

  const visit = (element: Element, inherited: number, clip?: Box, cutAt?: number): void => {
    const style = getComputedStyle(element);
    const opacity = inherited * Number(style.opacity);
    if (
      element.matches(skipped) ||
      style.display === "none" ||
      style.visibility === "hidden" ||
      !opacity
    )
      return;
    const add = (found: Mark[]): void => {
      for (const mark of found) {
        for (const name of ["fill-opacity", "stroke-opacity"] as const) {
          const product = (mark.paint[name] ?? 1) * opacity;
          mark.paint[name] = product < 1 ? product : undefined;
        }
        marks.push({ ...mark, clip });
      }
    };
    const box = element.getBoundingClientRect();
    if (element instanceof SVGGeometryElement || element instanceof SVGTextElement) {
      add([svgMark(element, style)]);
      return;
    }
    const isHtml = element instanceof HTMLElement;
    // A zoomed chart is laid out at one size and shown at another.
    const zoom =
      isHtml && Math.abs(box.width - element.offsetWidth) > 1 ? box.width / element.offsetWidth : 1;
    if (isHtml) add([...boxMarks(box, style, zoom), ...pseudoMarks(element, box)]);
    if (style.textOverflow === "ellipsis") cutAt = box.right;
    else if (style.overflowX !== "visible" && !(element as SVGElement).ownerSVGElement) {
      clip = combine([box, clip ?? box], Math.max, Math.min);
    }
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child, opacity, clip, cutAt);
      else if (isHtml && child instanceof Text) add(htmlLabels(child, style, zoom, cutAt));
    }
  };
  for (const part of shown) visit(part, 1);
  return { frame, marks };
}
