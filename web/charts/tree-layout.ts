// Places a tree's nodes from left to right. Leaves line up in a column, and each split sits in the
// gap between its two branches, where no other node or link can be: so its label has the whole
// width to itself.

import type { Split, TreeNode } from "featureboost";

export interface Placed {
  node: TreeNode;
  /** The turns from the root, as "L" and "R". Its length is the node's depth. */
  path: string;
  /** Both, unless this is a leaf or a collapsed split. */
  children: Placed[];
  /** Of the node's middle, once `stack` has run. */
  y: number;
}

const clearance = 7;

export function isSplit(node: TreeNode): node is Split {
  return "feature" in node;
}

export function nodesOf(node: TreeNode): TreeNode[] {
  return isSplit(node) ? [node, ...nodesOf(node.left), ...nodesOf(node.right)] : [node];
}

export function depthOf(node: TreeNode): number {
  return isSplit(node) ? 1 + Math.max(depthOf(node.left), depthOf(node.right)) : 0;
}

/** The nodes on show, each before its children. */
export function unfold(root: TreeNode, isOpen: (split: Split, path: string) => boolean): Placed[] {
  const all: Placed[] = [];
  const visit = (node: TreeNode, path: string): Placed => {
    const at: Placed = { node, path, children: [], y: 0 };
    all.push(at);
    if (isSplit(node) && isOpen(node, path)) {
      at.children = [visit(node.left, `${path}L`), visit(node.right, `${path}R`)];
    }
    return at;
  };
  visit(root, "");
  return all;
}

/**
 * Sets each `y` in a branch that starts at `top`, and returns where the branch ends. A leaf needs
 * no height of its own, since a split keeps it from the next.
 */
export function stack(at: Placed, top: number, labelHeight: (at: Placed) => number): number {
  const [upper, lower] = at.children;
  const start = upper ? stack(upper, top, labelHeight) : top;
  const height = labelHeight(at) + clearance;
  at.y = start + height / 2;
  return lower ? stack(lower, start + height, labelHeight) : start + height;
}
