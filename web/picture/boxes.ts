// The backgrounds and borders of HTML boxes.

import { type Box, boxPath, type Mark, plainColour } from "./picture.js";

const transparent = "rgba(0, 0, 0, 0)";
const pixels = Number.parseFloat;

function filled(box: Box, colour: string, radius?: number): Mark[] {
  if (colour === transparent || box.right <= box.left) return [];
  return [{ shape: boxPath(box, radius), paint: { fill: plainColour(colour) } }];
}

/** Bars drawn as centred, left-to-right gradients with hard stops. */
function bands(box: DOMRect, style: CSSStyleDeclaration, zoom: number): Mark[] {
  const sizes = style.backgroundSize.split(", ");
  const layers = style.backgroundImage
    .split("linear-gradient")
    .slice(1)
    .map((layer, index) => {
      const [across, down] = sizes[index]?.split(" ") ?? [];
      const length = (size: string | undefined, whole: number): number =>
        size?.endsWith("px") ? zoom * pixels(size) : whole;
      const [width, height] = [length(across, box.width), length(down, box.height)];
      const [left, top] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
      const stops = [...layer.matchAll(/((?:rgba?|color)\(.*?\))(?: (?:calc\()?([\d.]+)%)?/g)];
      let from = 0;
      return stops.flatMap(([, colour = "", end = 0], stop) => {
        const start = from;
        from = stop === stops.length - 1 ? width : Math.max(from, (width * Number(end)) / 100);
        return filled(new DOMRect(left + start, top, from - start, height), colour);
      });
    });
  return layers.reverse().flat();
}

export function boxMarks(box: DOMRect, style: CSSStyleDeclaration, zoom: number): Mark[] {
  const { left, top, right, bottom } = box;
  const radius = zoom * pixels(style.borderTopLeftRadius);
  const edges = Object.entries({
    top: `M${left} ${top}H${right}`,
    bottom: `M${left} ${bottom}H${right}`,
    left: `M${left} ${top}V${bottom}`,
    right: `M${right} ${top}V${bottom}`,
  }).flatMap(([side, shape]): Mark[] => {
    const border = (part: string): string => style.getPropertyValue(`border-${side}-${part}`);
    const width = zoom * pixels(border("width"));
    if (!width || border("color") === transparent) return [];
    const dashes = border("style") === "solid" ? undefined : "4 3";
    return [
      {
        shape,
        paint: {
          fill: "none",
          stroke: plainColour(border("color")),
          "stroke-width": width,
          "stroke-dasharray": dashes,
        },
      },
    ];
  });
  return [
    ...filled(box, style.backgroundColor, radius),
    ...bands(box, style, zoom),
    ...(radius && edges[3] ? [{ ...edges[3], shape: boxPath(box, radius) }] : edges),
  ];
}

/** A legend's swatch is an empty ::before, which has no box to ask for. It starts its line. */
export function pseudoMarks(element: Element, box: DOMRect): Mark[] {
  const style = getComputedStyle(element, "::before");
  if (style.content !== '""' || style.position === "absolute") return [];
  const height = pixels(style.height) || 0;
  return boxMarks(
    new DOMRect(box.x, box.y + (box.height - height) / 2, pixels(style.width) || 0, height),
    style,
    1,
  );
}
