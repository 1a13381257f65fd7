// A chart as a flat list of marks, which needs no style sheet and no HTML.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Named as SVG names them. */
interface Paint {
  fill: string;
  "fill-opacity"?: number;
  stroke?: string;
  "stroke-opacity"?: number;
  "stroke-width"?: number;
  "stroke-dasharray"?: string;
  "stroke-linecap"?: CanvasLineCap;
  "stroke-linejoin"?: CanvasLineJoin;
}

export interface Font {
  "font-style": string;
  "font-weight": string;
  "font-size": number;
  "font-family": string;
}

/** One line of text. It starts at x, and y is its baseline. */
export interface Label {
  text: string;
  x: number;
  y: number;
  width: number;
  font: Font;
}

export interface Mark {
  /** Path data, or text. */
  shape: string | Label;
  paint: Paint;
  /** From the shape's coordinates to the viewport's. */
  matrix?: DOMMatrix | null;
  /** In the viewport's coordinates. */
  clip?: Box;
}

export interface Picture {
  frame: Box;
  marks: Mark[];
}

export function fontShorthand(font: Font): string {
  return `${font["font-style"]} ${font["font-weight"]} ${font["font-size"]}px ${font["font-family"]}`;
}

export function boxPath({ left, top, right, bottom }: Box, radius = 0): string {
  const r = Math.min(radius, (right - left) / 2, (bottom - top) / 2);
  const corner = (x: number, y: number): string => (r > 0 ? `a${r} ${r} 0 0 1 ${x} ${y}` : "");
  return `M${left + r} ${top}H${right - r}${corner(r, r)}V${bottom - r}${corner(-r, r)}H${left + r}${corner(-r, -r)}V${top + r}${corner(r, -r)}z`;
}

/** Drawing programs know rgb(), but not the color() that a mixture computes to. */
export function plainColour(colour: string): string {
  return colour.replace(
    /color\(srgb (\S+) (\S+) ([^ )]+)(?: \/ (.+))?\)/,
    (_, red, green, blue, alpha = 1) =>
      `rgba(${[red, green, blue].map((part) => Math.round(255 * part))},${alpha})`,
  );
}
