import type { Feature, Split, Stop } from "featureboost";
import type { Trail } from "../worker/details/trees.js";
import type { Report } from "../worker/report.js";
import { formatCount, formatDate, formatExact } from "./numbers.js";

const mostLevelsNamed = 3;

function formatValue(value: Trail[number]["value"], feature?: Feature): string {
  if (typeof value !== "number") return value ?? "no value";
  return feature?.type === "date" ? formatDate(value) : formatExact(value);
}

/**
 * The test that a row must pass to go left: short for a label, and whole for its tooltip.
 * Given a row's step, `met` is the value that the row brings to the test.
 */
export function describeSplit(
  split: Pick<Split, "feature" | "test" | "missing" | "rows">,
  feature?: Feature,
  step?: Trail[number],
): { test: string; whole: string; met?: string } {
  const { test } = split;
  const words = (mostLevels: number): string => {
    if (test.kind === "missing") return "is missing";
    const mayBeMissing = feature?.hasMissing || step?.value === null;
    const orMissing = mayBeMissing && split.missing === "left" ? " or missing" : "";
    if (test.kind === "below") {
      // A midnight that parts the same training rows needs no time of day.
      const midnight = Math.ceil(test.threshold);
      const short = feature?.type === "date" && midnight <= test.above ? midnight : test.shortest;
      // A held-out row can lie between the threshold and its short form, and would seem to stray.
      const strays = typeof step?.value === "number" && step.value < short !== step.left;
      return `< ${formatValue(strays ? test.threshold : short, feature)}${orMissing}`;
    }
    const { levels } = test;
    if (levels.length <= mostLevels) return `= ${levels.join(" or ")}${orMissing}`;
    return `= ${levels[0]} or ${formatCount(levels.length - 1, "other")}${orMissing}`;
  };
  return {
    test: words(mostLevelsNamed),
    whole: `${split.feature} ${words(Number.POSITIVE_INFINITY)} (${formatCount(split.rows, "row")})`,
    met: step && formatValue(step.value, feature),
  };
}

/** An AdaBoost leaf votes for the positive class or against it. */
export function voteName(
  { classes = [], positive }: Pick<Report, "classes" | "positive">,
  vote: number,
): string {
  if (vote > 0) return `${positive}`;
  return classes.length === 2 ? `${classes.find((name) => name !== positive)}` : "other";
}

/** Why a model has no tree in a later round. */
export function describeStop({ iterations, reason }: Stop): string {
  return `This model stopped after ${formatCount(iterations, "round")} (${reason.replaceAll("-", " ")}).`;
}
