import { expect, test } from "vitest";
import { describeSplit } from "../../web/text/splits.js";
import { describeRound } from "../../web/text/why.js";

const split = {
  feature: "x",
  test: { kind: "below", threshold: 41.5, shortest: 40 },
  missing: "left",
  rows: 9,
};

test.each([
  [39, true, "< 40"],
  [43, false, "< 40"],
  [41, true, "< 41.5"],
  [null, true, "< 40 or missing"],
])("a row with %s reads a test that agrees with its turn", (value, left, words) => {
  expect(describeSplit(split, { hasMissing: false }, { value, left }).test).toBe(words);
});

const state = (rankCorrelation, best) => ({
  rankCorrelation,
  gain: { feature: "x", best },
  rival: { feature: "z", best: 5 },
});

test("a round is told as measured, also where the boost loses a split", () => {
  expect(describeRound("x", { baseline: state(-0.5, 8), boosted: state(0.1, 2) }, true)).toEqual([
    "The pull’s rank correlation with x is −0.50 in the baseline and +0.10 with the boost.",
    "The best split of all rows on x gains 8.00 in the baseline and 2.00 with the boost. It beats z in the baseline and loses to z with the boost.",
  ]);
});

test("a model that has stopped is left out, and a baseline alone is not named", () => {
  const [stopped] = describeRound("x", { baseline: undefined, boosted: state(0.1, 2) }, true);
  expect(stopped).toMatch(/is \+0\.10 with the boost\.$/);
  expect(describeRound("x", { baseline: state(0.1, 5) }, true)[1]).toMatch(
    /5\.00\. It ties with z\.$/,
  );
});
