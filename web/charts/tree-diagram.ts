// A tree from left to right. Leaves line up in a column, and each split sits in the gap between its
// two branches, where no other node or link can be: so a label has the whole width to itself.

import { type HierarchyNode, hierarchy } from "d3-hierarchy";
import type { Feature, Split, TreeNode } from "featureboost";
import { html, nothing, svg, type TemplateResult } from "lit";
import { formatCount } from "../text/numbers.js";
import { describeSplit } from "../text/splits.js";

export interface TreeDiagramOptions {
  label: string;
  width: number;
  features: ReadonlyMap<string, Feature>;
  /** Splits on these features stand out. */
  boosted: ReadonlySet<string>;
  /** The leaf value that fills a bar, shared by trees that are to be compared. */
  largest: number;
  leafHeading: string;
  formatLeaf(value: number): string;
  /** Paths, such as "0110", of deep branches that the user has unfolded. */
  unfolded: ReadonlySet<string>;
  unfold(path: string): void;
}

interface Placed {
  node: TreeNode;
  path: string;
}

/** With less than this beside the indents, labels take two lines and leaves lose their bars. */
const roomyFrom = 290;
const barWidth = 38;
const leastIndent = 24;
/** Room for the root's "yes" and "no". */
const margin = 16;

const leastLabelWidth = 112;
/** Where a split's links leave it, from its left edge. */
const stemInset = 11;
const levelsAtOnce = 4;

export function isSplit(node: TreeNode): node is Split {
  return "feature" in node;
}

export function leavesOf(node: TreeNode): TreeNode[] {
  return isSplit(node) ? [...leavesOf(node.left), ...leavesOf(node.right)] : [node];
}

export function treeDiagram(root: TreeNode, options: TreeDiagramOptions): TemplateResult {
  const { label, features, boosted, largest, formatLeaf, unfolded, unfold } = options;
  const tree = hierarchy<Placed>({ node: root, path: "" }, ({ node, path }) => {
    const folded = path.length > 0 && path.length % levelsAtOnce === 0 && !unfolded.has(path);
    if (!isSplit(node) || (folded && leavesOf(node).length > 2)) return undefined;
    return [node.left, node.right].map((child, side) => ({ node: child, path: path + side }));
  });

  const textWidth = (text: string): number => Math.min(110, 7 * text.length + 8);
  const rowsWidth = textWidth(formatCount(root.rows));
  const roomy = options.width - leastIndent * tree.height >= roomyFrom;
  const leafWidth =
    (roomy ? barWidth : 0) +
    Math.max(56, ...[largest, -largest].map((value) => textWidth(formatLeaf(value)))) +
    rowsWidth;
  const rowHeight = tree.height <= 2 ? 64 : roomy ? 40 : 46;
  const levels = Math.max(1, tree.height - 1);
  const indent = Math.min(
    84,
    Math.max(leastIndent, (options.width - leafWidth - 1.6 * leastLabelWidth - margin) / levels),
  );
  const width = Math.max(options.width, margin + indent * levels + leastLabelWidth + leafWidth);
  const leafLeft = Math.min(width - leafWidth, indent * levels + 300);
  const rows = new Map(tree.leaves().map((leaf, row) => [leaf, row]));
  const x = (at: HierarchyNode<Placed>): number =>
    at.children ? (at.parent ? margin : 0) + at.depth * indent : leafLeft;
  const y = (at: HierarchyNode<Placed>): number => {
    const firstBelow = at.children?.[1]?.leaves()[0];
    return rowHeight * (firstBelow ? (rows.get(firstBelow) ?? 0) : (rows.get(at) ?? 0) + 0.5);
  };
  const standsOut = (node: TreeNode): boolean => isSplit(node) && boosted.has(node.feature);

  const links = tree.links().map(({ source, target }) => {
    const [left, top, bottom] = [margin + source.depth * indent + stemInset, y(source), y(target)];
    const turn = Math.sign(bottom - top) * Math.min(14, Math.abs(bottom - top));
    return svg`
      <path class=${standsOut(source.data.node) ? "stands-out" : ""}
        stroke-width=${1.25 + (11 * target.data.node.rows) / root.rows}
        d="M${left} ${top}V${bottom - turn}q0 ${turn} 14 ${turn}H${x(target)}" />`;
  });

  const box = (at: HierarchyNode<Placed>): TemplateResult => {
    const { node, path } = at.data;
    const place = `left: ${x(at)}px; top: ${y(at)}px`;
    const reach = html`<span class="rows">${formatCount(node.rows)}<span class="unseen"> rows</span></span>`;
    if (!isSplit(node)) {
      return html`
        <div class="leaf" .style=${`${place}; --at: ${node.value / (largest || 1)}`}>
          ${roomy ? html`<span class="leaf-bar"></span>` : nothing}
          <span class="value clip" title=${formatLeaf(node.value)}>${formatLeaf(node.value)}</span>${reach}
        </div>`;
    }
    if (!at.children) {
      const open = (event: Event): void => {
        // The button is about to go, and would take the keyboard's place with it.
        (event.currentTarget as Element)
          .closest<HTMLElement>(".tree-scroll")
          ?.focus({ preventScroll: true });
        unfold(path);
      };
      return html`
        <button class="leaf folded" .style=${place} @click=${open}>
          <span class="link"><span class="unseen">Show </span>${leavesOf(node).length} leaves</span>${reach}
        </button>`;
    }
    const { test, whole } = describeSplit(node, features.get(node.feature));
    const room = leafLeft - x(at) - 6;
    return html`
      <div class="split ${standsOut(node) ? "stands-out" : ""}" title=${whole} .style=${`${place}; max-width: ${room}px`}>
        <b class="clip">${node.feature}</b><span class="test"><span class="clip">${test}</span>${reach}</span>
      </div>`;
  };

  // Nested lists give a screen reader the structure that the links give the eye.
  const branch = (at: HierarchyNode<Placed>): TemplateResult => html`
    <li>
      ${at.parent ? html`<span class="unseen">${at.data.path.endsWith("0") ? "If yes" : "If no"}</span>` : nothing}
      ${box(at)}${at.children ? html`<ul>${at.children.map(branch)}</ul>` : nothing}
    </li>`;

  const answers = svg`
    <text x=${margin + 3} y=${y(tree) - 19}>yes</text><text x=${margin + 3} y=${y(tree) + 27}>no</text>`;
  const height = rows.size * rowHeight;
  return html`
    <div class="tree-scroll" role="group" aria-label=${label} .style=${`--leaf-width: ${leafWidth}px; --rows-width: ${rowsWidth}px`}
      tabindex="0">
      <div class="tree-columns" aria-hidden="true" .style=${`margin-left: ${leafLeft}px`}><span>${options.leafHeading}</span><span>Rows</span></div>
      <div class="tree" .style=${`width: ${width}px; height: ${height}px`}>
        <svg aria-hidden="true" width=${width} height=${height}>${links}${tree.children && answers}</svg>
        <ul>${branch(tree)}</ul>
      </div>
    </div>`;
}
