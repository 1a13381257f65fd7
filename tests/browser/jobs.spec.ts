// Whole jobs, done as someone new to the page would do them.

import { expect } from "@playwright/test";
import { range } from "d3-array";
import { csvFormat, csvParse } from "d3-dsv";
import { randomLcg, randomNormal } from "d3-random";
import { cellsOf, find, numbersIn, seek, tableOf } from "./reading.js";
import { choose, settled, shift, show, stateOf, test, type, upload } from "./workbench.js";

/** Eight results for each of 80 queries. Of 300 features, f7 and f150 matter, and f241 a little. */
function searchLog() {
  const normal = randomNormal.source(randomLcg(17))();
  return csvFormat(
    range(640).map((row) => {
      const x = range(300).map(() => Math.round(4 * normal()) / 4);
      const appeal = x[6] + 0.7 * x[149] + 0.2 * x[240] + 0.5 * normal();
      return {
        qid: Math.floor(row / 8) + 1,
        relevance: Math.max(0, Math.min(4, Math.round(appeal + 1))),
        ...Object.fromEntries(x.map((value, column) => [`f${column + 1}`, value])),
      };
    }),
  );
}

/** Older applicants default less. */
function applicants() {
  const uniform = randomLcg(29);
  return csvFormat(
    range(800).map(() => {
      const age = 20 + Math.floor(50 * uniform());
      const months = 6 * (1 + Math.floor(8 * uniform()));
      const housing = ["own", "rent", "free"][Math.floor(3 * uniform())];
      const risk = months / 20 - age / 40 + (housing === "rent" ? 0.6 : 0) - 1;
      return {
        months,
        age,
        housing,
        default: uniform() < 1 / (1 + Math.exp(-risk)) ? "yes" : "no",
      };
    }),
  );
}

test("find one feature of 300, boost it as far as is free, and see which results moved", async ({
  page,
}) => {
  const file = searchLog();
  const rows = csvParse(file);
  await upload(page, "search.csv", file);
  await page.getByText("Options", { exact: true }).click();
  await type(page, "Rounds", 15);
  await settled(page);

  await page.getByRole("searchbox").fill("f241");
  await show(page, "Cost");
  await expect(page.getByRole("combobox", { name: "Feature", exact: true })).toHaveValue("f241");
  await seek(page, "No measurable cost");
  const [{ feature, strength }] = (await stateOf(page)).settings.boosts;
  expect(feature).toBe("f241");
  expect(strength).toBeGreaterThan(0);
  await expect(page.locator(".answer")).toContainText(/f241 now carries.*NDCG/);
  await expect(page.locator(".metric .verdict")).not.toHaveText("worse");

  await show(page, "Rows");
  const [winners, losers] = [
    await cellsOf(tableOf(page, "Rise most")),
    await cellsOf(tableOf(page, "Fall most")),
  ];
  const rowOf = ([name]) => rows[numbersIn(name).at(-1) - 1];
  const meanOf = (list) =>
    list.reduce((sum, cells) => sum + Number(rowOf(cells).f241), 0) / list.length;
  expect(meanOf(winners)).toBeGreaterThan(meanOf(losers));

  // The row that fell furthest leads to its query, where it holds the same two places.
  const [loser] = losers;
  const [before, after] = numbersIn(loser[3]);
  expect(after).toBeGreaterThan(before);
  await tableOf(page, "Fall most").getByRole("button").first().click();
  await expect(page.getByRole("heading", { name: `Reasons for ${loser[0]}` })).toBeVisible();
  await expect(
    page.getByRole("heading", { name: `The order of qid ${rowOf(loser).qid}`, exact: true }),
  ).toBeVisible();
  for (const [side, place] of [before, after].entries()) {
    const order = await cellsOf(page.locator(".slope table").nth(side));
    expect(order.map((cells) => rowOf(cells).qid)).toEqual(Array(8).fill(rowOf(loser).qid));
    expect(rowOf(order[place - 1])).toBe(rowOf(loser));
  }

  await show(page, "Effect");
  await find(page, "Feature", "f15");
  await expect(
    page.getByRole("heading", { name: "The score against f15", exact: true }),
  ).toBeVisible();
});

test("make age monotone, set its weight exactly, check the segments and read one applicant", async ({
  page,
}) => {
  const file = applicants();
  await upload(page, "credit.csv", file);
  await choose(page, "Kind of model", "Logistic regression");
  await page.getByText("Options", { exact: true }).click();
  await choose(page, "Monotone features", "age");
  await expect(page.getByRole("button", { name: "Falls" })).toHaveAttribute("aria-pressed", "true");

  await page.getByText("Set a weight exactly").click();
  await choose(page, "Feature", "age");
  await type(page, "Weight per unit", 0.05);
  await expect(page.getByRole("group", { name: "Goal seek" }).getByRole("alert")).toContainText(
    "monotone",
  );
  expect((await stateOf(page)).settings.boosts).toEqual([]);
  await seek(page, "A weight", "Weight per unit", -0.08);
  await expect(page.locator(".answer")).toContainText(
    /weight of age falls from .* to −0.0800 per unit/,
  );
  expect((await shift(page, "age"))[1]).toBe(-0.08);

  await show(page, "Cost");
  await choose(page, "Segment by", "age");
  await choose(page, "Measure", "Mean probability");
  const ages = await cellsOf(tableOf(page, "age"));
  const changes = ages.map((cells) => numbersIn(cells.at(-1))[0]);
  expect(changes[0]).toBeGreaterThan(0);
  expect(changes.at(-1)).toBeLessThan(0);

  await show(page, "Rows");
  await type(page, "Row", 12);
  await expect(
    page.getByRole("heading", { name: "Reasons for row 12", exact: true }),
  ).toBeVisible();
  const { age, months, housing } = csvParse(file)[11];
  const steps = await cellsOf(tableOf(page, "Value"));
  expect(steps.map(([name]) => name).toSorted()).toEqual([
    "Average row",
    "Score",
    `age = ${age}`,
    `housing = ${housing}`,
    `months = ${months}`,
  ]);
  const boosted = steps.map((cells) => numbersIn(cells[3])[0]);
  const score = boosted.pop();
  expect(boosted.reduce((sum, step) => sum + step)).toBeCloseTo(score, 1);
  const [, percent] = numbersIn(await page.getByText("Probability of default = yes:").innerText());
  expect(percent).toBeCloseTo(100 / (1 + Math.exp(-score)), 0);
});
