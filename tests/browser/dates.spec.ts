// Dates read as a calendar has them.

import { expect } from "@playwright/test";
import { range } from "d3-array";
import { csvFormat } from "d3-dsv";
import { dateTicks } from "../../web/charts/date-ticks.js";
import { describeSplit } from "../../web/text/splits.js";
import { boost, show, test, upload } from "./workbench.js";

const daysOf = (date) => Date.parse(`${date}Z`) / 86_400_000;

for (const [from, to, gap, first, labels] of [
  ["1958-06-01", "1983-01-01", 3000, "1960-01-01", ["1960", "1970", "1980"]],
  ["2020-01-02", "2020-10-01", 80, "2020-04-01", ["2020-04", "2020-07", "2020-10"]],
  // These are Mondays.
  ["2024-02-22", "2024-03-12", 5, "2024-02-26", ["2024-02-26", "2024-03-04", "2024-03-11"]],
  ["2024-02-28", "2024-03-01", 0.2, "2024-02-28", ["2024-02-28", "2024-02-29", "2024-03-01"]],
  [
    "2024-02-28T17:10",
    "2024-02-29T07:00",
    0.2,
    "2024-02-28T18:00",
    ["18:00", "2024-02-29", "06:00"],
  ],
]) {
  test(`ticks from ${from} to ${to} fall on the calendar`, () => {
    const ticks = dateTicks(daysOf(from), daysOf(to), () => gap);
    expect(ticks.map(([, label]) => label)).toEqual(labels);
    expect(ticks[0][0]).toBe(daysOf(first));
  });
}

test("a split keeps its time of day only where a midnight would part other rows", () => {
  const reads = (middle, above) => {
    const threshold = daysOf(middle);
    const test = { kind: "below", threshold, shortest: threshold, above: daysOf(above) };
    return describeSplit({ feature: "day", test, rows: 9 }, { type: "date" }).test;
  };
  expect(reads("2020-12-31T12:00", "2021-01-01")).toBe("< 2021-01-01");
  expect(reads("2020-12-31T12:00", "2020-12-31T15:00")).toBe("< 2020-12-31 12:00");
});

test("whole days are split and drawn with no time of day", async ({ page }) => {
  const rows = range(900).map((row) => ({
    day: new Date(Date.UTC(2021, 0, 10 + (row % 300))).toISOString().slice(0, 10),
    sales: (row % 300 < 100 ? 1 : 5) + (row % 7) / 10,
  }));
  await upload(page, "sales.csv", csvFormat(rows));
  await boost(page, "day", 0.001);
  await show(page, "Trees");
  await expect(page.locator(".split").first()).toContainText("< 2021-04-20");
  await expect(page.locator(".sides")).not.toContainText("12:00");
  for (const view of ["Effect", "Why"]) {
    await show(page, view);
    const chart = page.getByRole("img", {
      name: view === "Why" ? "pull against" : "score against",
    });
    await expect(chart.first().locator("text", { hasText: /^2021-07$/ })).toBeVisible();
  }
});
