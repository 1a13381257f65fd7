// Follows rows down a model's trees by the public shape of the nodes, apart from the core.

/** "left" or "right". */
export function sideOf(node, columns, row) {
  const x = columns[node.feature][row];
  if (x === null) return node.missing;
  const { kind, levels, threshold } = node.test;
  return (kind === "among" ? levels.includes(x) : kind === "below" && x < threshold)
    ? "left"
    : "right";
}

export const leafFor = (node, columns, row) =>
  node.left ? leafFor(node[sideOf(node, columns, row)], columns, row) : node;
