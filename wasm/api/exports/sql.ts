// A model's score as one expression in standard SQL.

import { FeatureBoostError } from "../error.js";
import type { Model, Split, TreeNode } from "../model-types.js";
import { cannotExport, savedForm } from "./saved.js";

/** SQLite allows an expression 1,000 levels, and a + b + c takes a level for each term. */
const longestSum = 100;

function quote(text: string, mark: string): string {
  if (text.includes("\0"))
    cannotExport(
      `SQL cannot hold the null character in ${JSON.stringify(text)}. Remove it and train again.`,
    );
  return mark + text.replaceAll(mark, mark + mark) + mark;
}

/** Never a whole number, whose product with an integer column could overflow. */
function number(value: number): string {
  return `${value}`.replace(/^-?\d+$/, "$&.0");
}

function sum(terms: string[]): string {
  if (terms.length <= longestSum) return `(${terms.join("\n+ ")})`;
  return sum(
    Array.from({ length: Math.ceil(terms.length / longestSum) }, (_, part) =>
      sum(terms.slice(part * longestSum, (part + 1) * longestSum)),
    ),
  );
}

/** True of the rows that go to `side`. A comparison with NULL is never true. */
function condition({ feature, test, missing }: Split, side: Split["missing"]): string {
  const column = quote(feature, '"');
  const not = side === "left" ? "" : "NOT ";
  if (test.kind === "missing") return `${column} IS ${not}NULL`;
  const passes =
    test.kind === "below"
      ? `${not ? ">=" : "<"} ${number(test.threshold)}`
      : `${not}IN (${test.levels.map((level) => quote(level, "'")).join(", ")})`;
  return `${column} ${passes}${missing === side ? ` OR ${column} IS NULL` : ""}`;
}

interface Branch {
  sql: string;
  /** The same, as the last clauses of a CASE. */
  clauses: string;
  nesting: number;
}

/** The deeper child goes on in its parent's CASE, because parsers limit how far those nest. */
function branch(node: TreeNode, weight: number): Branch {
  if (!("feature" in node)) {
    const sql = number(weight * node.value);
    return { sql, clauses: `ELSE ${sql}`, nesting: 0 };
  }
  const [left, right] = [branch(node.left, weight), branch(node.right, weight)];
  const [inner, rest] = left.nesting > right.nesting ? [right, left] : [left, right];
  const clauses = `WHEN ${condition(node, inner === left ? "left" : "right")} THEN ${inner.sql} ${rest.clauses}`;
  return {
    sql: `CASE ${clauses} END`,
    clauses,
    nesting: Math.max(inner.nesting + 1, rest.nesting),
  };
}

/** A term takes its training mean where its column is NULL, or holds a level with no weight. */
function linearTerms(model: Model, means: number[], ofClass: string | undefined): string[] {
  const weights = (model.weights ?? [])
    .filter((weight) => weight.class === ofClass)
    .map((weight, term) => ({ ...weight, average: weight.weight * (means[term] ?? 0) }));
  return model.features.map(({ name, levels }) => {
    const column = quote(name, '"');
    let [slope, ifMissing, ifUnseen, cases] = [0, 0, 0, ""];
    for (const { feature, level, missing, weight, average } of weights) {
      if (feature !== name) continue;
      ifUnseen += missing ? 0 : average;
      ifMissing += missing ? weight : average;
      if (level !== undefined)
        cases += ` WHEN ${column} = ${quote(level, "'")} THEN ${number(weight)}`;
      else if (!missing) slope = weight;
    }
    return levels
      ? `CASE WHEN ${column} IS NULL THEN ${number(ifMissing)}${cases} ELSE ${number(ifUnseen)} END`
      : `COALESCE(${number(slope)} * ${column}, ${number(ifMissing)})`;
  });
}

/**
 * One SQL expression for the score (of `class`, default `positive`), over columns named as in the
 * table. They hold numbers, levels as text, dates as days since 1970-01-01, and NULL where missing.
 */
export function toSql(model: Model, options?: { class?: string }): string {
  const { terms } = savedForm(model);
  const wanted = options?.class ?? model.positive;
  const hasSeveral = model.intercepts.length > 1;
  const scored: readonly unknown[] = (hasSeveral && model.classes) || [model.positive];
  const intercept = model.intercepts[scored.indexOf(wanted)];
  if (intercept === undefined) {
    const choices = model.classes ? `Choose from ${JSON.stringify(scored)}.` : "It has no classes.";
    const message = `The model has no score for the class ${JSON.stringify(wanted)}. ${choices}`;
    throw new FeatureBoostError({ code: "bad-argument", message });
  }
  const ofClass = hasSeveral ? wanted : undefined;
  const trees = (model.trees ?? []).filter((tree) => tree.class === ofClass);
  return sum([
    number(intercept),
    ...(terms
      ? linearTerms(model, terms.mean, ofClass)
      : trees.map(({ root, weight }) => branch(root, weight).sql)),
  ]);
}
