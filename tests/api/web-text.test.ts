import { expect, test } from "vitest";
import { answer, verdict } from "../../web/text/answer.js";
import { formatDate, formatExact, formatNumber, formatPair } from "../../web/text/numbers.js";
import { describeSplit } from "../../web/text/splits.js";
import { spreadsheetSafe } from "../../web/worker/scored-csv.js";

test.each([
  [0.2, "0.200"],
  [-0, "0"],
  [-48213.7, "−48,214"],
  [3.21e-7, "3.21e−7"],
  [Number.NaN, "–"],
])("%d is written as %s", (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test("close numbers get the digits that tell them apart", () => {
  expect(formatPair(0.84213, 0.84238)).toEqual(["0.8421", "0.8424"]);
});

test("thresholds keep every digit, years have no comma and dates are dates", () => {
  expect(formatExact(1700000002.5)).toBe("1,700,000,002.5");
  expect(formatExact(1987)).toBe("1987");
  expect(formatDate(18627)).toBe("2020-12-31");
  expect(formatDate(18627.5)).toBe("2020-12-31 12:00");
});

test.each([
  [-0.1, 0.2, true, "within noise"],
  [-Infinity, Infinity, true, "too few rows"],
  [-1, -1, true, "worse"],
  [0, 0, true, "within noise"],
  [0.1, 0.2, true, "better"],
  [0.1, 0.2, false, "worse"],
  [-0.2, -0.1, false, "better"],
])("a change of %d to %d, higher being better: %s, is %s", (low, high, higherIsBetter, word) => {
  expect(verdict({ low, high, higherIsBetter })).toBe(word);
});

test("a split mentions missing values only where training had some", () => {
  const test = { kind: "among", levels: ["a", "b", "c", "d"] };
  const split = { feature: "city", test, missing: "left", rows: 9 };
  expect(describeSplit(split, { hasMissing: false }).test).toBe("= a or 3 others");
  expect(describeSplit(split, { hasMissing: true }).whole).toBe(
    "city = a or b or c or d or missing (9 rows)",
  );
});

test.each(["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1"])("%j is defused", (cell) => {
  expect(spreadsheetSafe(cell)).toBe(`'${cell}`);
});

test.each(["-5", "-1,5", "+1.2e-3", "-12%", "-$4", "-", "a=b"])("%j is left alone", (cell) => {
  expect(spreadsheetSafe(cell)).toBe(cell);
});

test("the answer leads with what was delivered when a boosted feature's share does not rise", () => {
  const withShare = (percent) => ({ shares: [percent / 100, 1 - percent / 100] });
  const said = (percent) =>
    answer({
      metrics: [],
      features: [{ name: "age" }, { name: "debt" }],
      effects: [{ feature: "age", delivered: 0.25 }],
      baseline: withShare(11),
      boosted: withShare(percent),
    })
      .map((phrase) => phrase.text ?? phrase)
      .join("");
  expect(said(30)).toBe("age now carries 30% of the model, up from 11%.");
  expect(said(8)).toMatch(
    /^The score gains 0.250? more per unit of age, while its share .* falls from 11% to 8%.$/,
  );
});
