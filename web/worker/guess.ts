// Picks a target, and perhaps a query column, so that a new file gives a result at once.

import { FeatureBoostError, type Table } from "featureboost";
import type { Settings } from "../state/document.js";
import { newSettings } from "../state/edits.js";
import { distributionOf } from "./tables.js";

type Column = Table["columns"][number];

/** Tried in order against a name's last word. Failing these, the last column is the custom. */
const targetWords = [
  /^(target|label|outcome|relevance|rel|churn|churned|default|defaulted|survived|fraud)$/,
  /^(y|class|species|clicks|clicked|quality)$/,
  /^(price|value|sales|revenue|rating)$/,
];
const queryName = /^(qid|query|query[ _-]?id)$/i;

/** More levels than this look like names, not classes. */
const mostGuessedClasses = 20;

function lastWord(name: string): string {
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").match(/[\p{L}\p{N}]+/gu);
  return words?.at(-1)?.toLowerCase() ?? "";
}

/** A `given` target that is no column is kept, so that the core can suggest the nearest name. */
export function guessSettings(table: Table, given?: string): Settings {
  const group = table.columns.find(({ name }) => queryName.test(name));
  const lastFirst = table.columns.filter((column) => column !== group).reverse();
  const predictable = ({ name, type, levels = [] }: Column): boolean =>
    (type === "number" || (type === "category" && levels.length <= mostGuessedClasses)) &&
    distributionOf(table, name).distinct > 1;

  const named = targetWords.flatMap((words) =>
    lastFirst.filter(({ name }) => words.test(lastWord(name))),
  );
  const chosen = table.columns.find(({ name }) => name === given);
  if (given !== undefined && !chosen) return newSettings(given);
  const target = chosen ?? [...named, ...lastFirst].find(predictable) ?? lastFirst[0] ?? group;
  if (!target)
    throw new FeatureBoostError({ code: "bad-target", message: "The file has no columns." });
  const ranks = group && group !== target && target.type === "number";
  return newSettings(target.name, ranks ? { group: group.name } : {});
}
