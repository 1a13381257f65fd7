// SVG text neither wraps nor ends in an ellipsis, so labels are measured before they are drawn.

export interface Fitted {
  text: string;
  width: number;
}

/** No label has room for more. */
const mostCharacters = 80;

let context: OffscreenCanvasRenderingContext2D | null | undefined;

/** `text` in a CSS `font`, cut short where it is wider than `room`. */
export function fitText(text: string, font: string, room = Number.POSITIVE_INFINITY): Fitted {
  context ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (context) context.font = font;
  const characters = [...text].slice(0, mostCharacters);
  for (;;) {
    const width = context?.measureText(text).width ?? 0;
    if (width <= room || characters.length <= 1) return { text, width };
    const fitting = Math.floor((characters.length * room) / width);
    characters.length = Math.max(1, Math.min(characters.length - 1, fitting));
    text = `${characters.join("")}…`;
  }
}
