// A tree as a node-link diagram. To the keyboard and to screen readers it is a tree widget.

import { max, sort } from "d3-array";
import type { TreeNode } from "featureboost";
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { formatCount } from "../text/numbers.js";
import type { Trail } from "../worker/details/trees.js";
import { fitText } from "./ruler.js";
import { type Label, type Lettering, splitLabel, text } from "./tree-label.js";
import { depthOf, isSplit, nodesOf, type Placed, stack, unfold } from "./tree-layout.js";

interface TreeDiagramOptions extends Lettering {
  label: string;
  /** A deep tree takes more. */
  width: number;
  /** Splits on these features stand out. */
  boosted: ReadonlySet<string>;
  /** The leaf value that fills a bar, shared by trees that are to be compared. */
  largest: number;
  leafHeading: string;
  formatLeaf(value: number): string;
  /** How many levels of splits show at first. */
  levels: number;
  /** The splits that the user has opened or closed, by path. */
  opened: ReadonlyMap<string, boolean>;
  open(path: string, open: boolean): void;
  /** The way of a row to follow. */
  trail?: Trail;
}

/** The chart fills whatever box it is given. This is the size at which its text is as meant. */
export interface TreeDiagram {
  chart: TemplateResult;
  width: number;
  height: number;
}

/** In a narrower diagram, leaves lose their bars. */
const roomyFrom = 360;
const leastIndent = 18;
const leastLabelWidth = 116;
/** Room for the root's "yes" and "no". */
const margin = 16;
/** Where a split's links leave it, from its left edge. */
const stemInset = 10;
const headingHeight = 26;

/** Up and Down go by the eye's order. Left closes or goes to the parent, and Right opens. */
function navigate(
  event: KeyboardEvent,
  at: Placed,
  all: Placed[],
  open: TreeDiagramOptions["open"],
): void {
  const { key } = event;
  const isOpen = at.children.length > 0;
  const downwards = sort(all, ({ y }) => y);
  const place = downwards.indexOf(at);
  const moves: Record<string, Placed | undefined> = {
    ArrowUp: downwards[place - 1],
    ArrowDown: downwards[place + 1],
    ArrowLeft: all.find(({ children }) => children.includes(at)),
    ArrowRight: at.children[0],
    Home: all[0],
    End: downwards.at(-1),
  };
  const toggles = ["Enter", " ", isOpen ? "ArrowLeft" : "ArrowRight"].includes(key);
  if (event.altKey || !(toggles || key in moves)) return;
  event.preventDefault();
  const items = (event.currentTarget as Element).parentElement?.children;
  if (toggles && isSplit(at.node)) open(at.path, !isOpen);
  else (items?.[all.indexOf(moves[key] ?? at)] as SVGElement | undefined)?.focus();
}

export function treeDiagram(root: TreeNode, options: TreeDiagramOptions): TreeDiagram {
  const { boosted, largest, formatLeaf, opened, open, trail, fontFamily } = options;
  const way = trail?.map(({ left }) => (left ? "L" : "R")).join("");
  const onWay = (path: string): boolean => way?.startsWith(path) ?? false;
  const standsOut = (node: TreeNode): boolean => isSplit(node) && boosted.has(node.feature);
  // Closing a split of two leaves would hide them to save almost nothing.
  const all = unfold(
    root,
    (split, path) =>
      opened.get(path) ?? (onWay(path) || path.length + 1 < options.levels || depthOf(split) === 1),
  );

  const valueFont = `600 12px ${fontFamily}`;
  const widest = (texts: string[]): number =>
    8 + (max(texts, (words) => fitText(words, valueFont, 96).width) ?? 0);
  const rowsWidth = widest([formatCount(root.rows), "Rows"]) + 8;
  const valueWidth = widest([options.leafHeading, formatLeaf(largest), formatLeaf(-largest)]);
  const barWidth = options.width < roomyFrom ? 0 : 32;
  const leafWidth = barWidth + valueWidth + rowsWidth + 6;
  const deepest = max(all, ({ node, path }) => (isSplit(node) ? path.length : 0)) || 1;
  const spare = options.width - leafWidth - margin - 2 * leastLabelWidth;
  const indent = Math.min(72, Math.max(leastIndent, spare / deepest));
  const reach = margin + indent * deepest;
  const width = Math.max(reach + leastLabelWidth + leafWidth, Math.min(options.width, reach + 440));
  const leafLeft = width - leafWidth;
  const right = width - 8;
  const valueRight = right - rowsWidth;
  const x = ({ node, path }: Placed): number =>
    isSplit(node) ? (path ? margin : 2) + path.length * indent : leafLeft;

  const labels = new Map<Placed, Label>();
  for (const at of all) {
    const step = onWay(at.path) ? trail?.[at.path.length] : undefined;
    if (isSplit(at.node)) labels.set(at, splitLabel(at.node, leafLeft - x(at) - 6, options, step));
  }
  const top = all[0] as Placed;
  const airy = all.length <= 3 ? 22 : 0;
  const height = 12 + stack(top, headingHeight, (at) => (labels.get(at)?.height ?? 0) + airy);

  const link = (from: Placed, to: Placed): SVGTemplateResult => {
    const turn = Math.sign(to.y - from.y) * 12;
    const stem = margin + from.path.length * indent + stemInset;
    const course = `M${stem} ${from.y}V${to.y - turn}q0 ${turn} 12 ${turn}H${x(to)}`;
    return svg`
      <path class=${standsOut(from.node) ? "stands-out" : ""} d=${course}
        stroke-width=${1.25 + (9 * to.node.rows) / root.rows} />
      ${onWay(to.path) ? svg`<path class="followed" d=${course} />` : nothing}`;
  };

  /** What each of these draws lies about y = 0. */
  const leaf = ({ value, rows }: TreeNode): SVGTemplateResult => {
    const middle = leafLeft + 4 + (barWidth - 4) / 2;
    const length = ((barWidth - 4) / 2) * (value / (largest || 1));
    return svg`
      <rect class="box" x=${leafLeft} y="-11" width=${leafWidth - 1} height="22" rx="6" />
      ${barWidth ? svg`<path class="zero" d="M${middle} -8v16" /><path class="bar" d="M${middle} -5h${length}v10H${middle}z" />` : nothing}
      ${text("value end", valueRight, 0, fitText(formatLeaf(value), valueFont, 96).text)}
      ${text("rows end", right, 0, formatCount(rows))}`;
  };
  const collapsed = (from: number, leaves: number, hidden: number): SVGTemplateResult => svg`
    <path class="onward ${hidden > 0 ? "hides-boosted" : ""}" d="M${from} 0H${leafLeft + 6}" />
    ${text(`more-leaves ${hidden > 0 ? "hides-boosted" : ""}`, leafLeft + 12, 0, `+ ${leaves} leaves`)}`;

  const item = (at: Placed): SVGTemplateResult => {
    const { node, path, children } = at;
    const label = labels.get(at);
    const isOpen = children.length > 0;
    let spoken =
      label?.spoken ??
      `${options.leafHeading} ${formatLeaf(node.value)} (${formatCount(node.rows, "row")})${way === path ? ". The row ends here" : ""}`;
    let rest: unknown = label ? nothing : leaf(node);
    if (label && !isOpen) {
      const below = nodesOf(node).slice(1);
      const [leaves, hidden] = [below.length / 2 + 1, below.filter(standsOut).length];
      spoken += `. Hides ${leaves} leaves${hidden > 0 ? ` and ${formatCount(hidden, "boosted split")}` : ""}`;
      rest = collapsed(x(at), leaves, hidden);
    }
    return svg`
      <g class="${label ? "split" : "leaf"} ${standsOut(node) ? "stands-out" : ""} ${onWay(path) ? "followed" : ""}"
        role="treeitem" aria-level=${path.length + 1} aria-expanded=${label ? isOpen : nothing}
        tabindex=${path ? -1 : 0} transform="translate(0 ${at.y})"
        @click=${() => label && open(path, !isOpen)}
        @keydown=${(event: KeyboardEvent) => navigate(event, at, all, open)}>
        <title>${`${path && (path.endsWith("L") ? "If yes: " : "If no: ")}${spoken}`}</title>
        ${rest}
        ${
          label &&
          svg`<g transform="translate(${x(at)} ${-label.height / 2})">
            <rect class="box" width=${label.width} height=${label.height} rx="6" />${label.texts}
          </g>`
        }
      </g>`;
  };

  const beside = (labels.get(top)?.height ?? 0) / 2 + 9;
  const chart = html`
    <svg class="tree" role="tree" aria-label=${options.label} viewBox="0 0 ${width} ${height}">
      <g class="links" aria-hidden="true">
        ${all.flatMap((from) => from.children.map((to) => link(from, to)))}
        ${text("rows end", valueRight, 9, options.leafHeading)}${text("rows end", right, 9, "Rows")}
        ${isSplit(root) ? nothing : text("rows", 2, top.y, "This tree made no split.")}
        ${top.children.map((_, no) => text("rows end", margin + 4, top.y + (no ? beside : -beside), no ? "no" : "yes"))}
      </g>
      <g>${all.map(item)}</g>
    </svg>`;
  return { chart, width, height };
}
