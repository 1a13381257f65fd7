// A picture as a file. The PNG is painted mark by mark, since a host's content security policy may
// forbid loading the SVG as an image.

import { type Box, boxPath, fontShorthand, type Picture } from "./picture.js";

export function toSvg({ frame, marks }: Picture, title: string): Blob {
  const make = (tag: string, attributes: object, ...children: (Node | string)[]): Element => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined)
        element.setAttribute(name, `${value}`.replace(/(\.\d{3})\d+\b/g, "$1"));
    }
    element.append(...children);
    return element;
  };
  const { left, top, right, bottom } = frame;
  const [width, height] = [right - left, bottom - top];
  const viewBox = `${left} ${top} ${width} ${height}`;
  const svg = make("svg", { width, height, viewBox }, make("title", {}, title));
  let [group, groupClip]: [Element, Box?] = [svg];
  marks.forEach(({ shape, paint, matrix, clip }, index) => {
    if (clip !== groupClip) {
      groupClip = clip;
      group = svg.appendChild(make("g", { "clip-path": clip && `url(#clip${index})` }));
      if (clip)
        svg.append(make("clipPath", { id: `clip${index}` }, make("path", { d: boxPath(clip) })));
    }
    const common = { ...paint, transform: matrix ?? undefined };
    if (typeof shape === "string") group.append(make("path", { ...common, d: shape }));
    else {
      // A fixed length keeps the layout where the viewer has other fonts.
      const { text, x, y, width: textLength, font } = shape;
      group.append(
        make(
          "text",
          { ...common, ...font, x, y, textLength, lengthAdjust: "spacingAndGlyphs" },
          text,
        ),
      );
    }
  });
  // XML has no way to write these.
  const xml = new XMLSerializer().serializeToString(svg).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");
  return new Blob([xml], { type: "image/svg+xml" });
}

/** The most that every browser's canvas holds. */
const largest = { side: 16_000, area: 16e6 };

export function toPng({ frame, marks }: Picture): Promise<Blob> {
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const scale = Math.min(
    2,
    largest.side / Math.max(width, height),
    Math.sqrt(largest.area / (width * height)),
  );
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.scale(scale, scale);
  pen.translate(-frame.left, -frame.top);
  for (const { shape, paint, matrix, clip } of marks) {
    pen.save();
    if (clip) pen.clip(new Path2D(boxPath(clip)));
    if (matrix) pen.setTransform(pen.getTransform().multiply(matrix));
    pen.globalAlpha = paint["fill-opacity"] ?? 1;
    pen.fillStyle = paint.fill === "none" ? "transparent" : paint.fill;
    if (typeof shape === "string") {
      const path = new Path2D(shape);
      pen.fill(path);
      pen.globalAlpha = paint["stroke-opacity"] ?? 1;
      pen.strokeStyle = paint.stroke ?? "transparent";
      pen.lineWidth = paint["stroke-width"] ?? 1;
      pen.lineCap = paint["stroke-linecap"] ?? "butt";
      pen.lineJoin = paint["stroke-linejoin"] ?? "miter";
      pen.setLineDash(paint["stroke-dasharray"]?.match(/[\d.]+/g)?.map(Number) ?? []);
      pen.stroke(path);
    } else {
      pen.font = fontShorthand(shape.font);
      pen.fillText(shape.text, shape.x, shape.y, shape.width);
    }
    pen.restore();
  }
  return canvas.convertToBlob();
}
