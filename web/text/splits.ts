import type { Feature, Split } from "featureboost";
import { formatCount, formatDate, formatExact } from "./numbers.js";

const mostLevelsNamed = 3;

/** The test that a row must pass to go left: short for a label, and whole for its tooltip. */
export function describeSplit(split: Split, feature?: Feature): { test: string; whole: string } {
  const { test } = split;
  const words = (mostLevels: number): string => {
    if (test.kind === "missing") return "is missing";
    const orMissing = feature?.hasMissing && split.missing === "left" ? " or missing" : "";
    if (test.kind === "below") {
      const threshold =
        feature?.type === "date" ? formatDate(test.shortest) : formatExact(test.shortest);
      return `< ${threshold}${orMissing}`;
    }
    const { levels } = test;
    if (levels.length <= mostLevels) return `= ${levels.join(" or ")}${orMissing}`;
    return `= ${levels[0]} or ${formatCount(levels.length - 1, "other")}${orMissing}`;
  };
  return {
    test: words(mostLevelsNamed),
    whole: `${split.feature} ${words(Number.POSITIVE_INFINITY)} (${formatCount(split.rows, "row")})`,
  };
}
