import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { range, sum } from "d3-array";
import { csvFormat, csvParse } from "d3-dsv";
import { randomLcg, randomNormal } from "d3-random";
import { customers } from "./files.mjs";
import { cellsOf, numbersIn, pointsOf, seek, tableOf } from "./reading.js";
import { boost, choose, settled, shift, show, stateOf, test, type, upload } from "./workbench.js";

/** price = 2 size - 3 age + 5 in the north + 0.01 a day, with noise. `rooms` follows `size`. */
function houses(noise) {
  const normal = randomNormal.source(randomLcg(7))();
  return csvFormat(
    range(400).map((row) => {
      const [size, age] = [normal(), normal()].map((value) => Number(value.toFixed(2)));
      const side = row % 4 === 0 ? "north" : "south";
      const price = 2 * size - 3 * age + (side === "north" ? 5 : 0) + 0.01 * row + noise * normal();
      return {
        size,
        rooms: row % 10 === 3 ? "" : (size + 0.4 * normal()).toFixed(2),
        age,
        side,
        sold: new Date(Date.UTC(2020, 0, 1 + row)).toISOString().slice(0, 10),
        price: price.toFixed(4),
      };
    }),
  );
}

async function openHouses(page, noise) {
  await upload(page, "houses.csv", houses(noise));
  await choose(page, "Kind of model", "Least squares");
  await boost(page, "size", 1);
}

async function openCustomers(page, rounds) {
  await upload(page, "customers.csv", customers(600));
  await choose(page, "Predict", "left");
  await page.getByText("Options", { exact: true }).click();
  await type(page, "Rounds", rounds);
  await settled(page);
}

const strength = async (page) => (await stateOf(page)).settings.boosts[0].strength;
const slope = (points) => (points.at(-1)[1] - points[0][1]) / (points.at(-1)[0] - points[0][0]);
const finished = (page) =>
  expect(page.locator(".sweep-status")).toContainText("cost nothing measurable");

test("the cost curve is that of the boost, sets it, and stays while it moves", async ({ page }) => {
  await openHouses(page, 2);
  await show(page, "Cost");
  await finished(page);
  const chart = page.getByRole("img", { name: "Held-out RMSE against the boost on size" });
  const kept = await pointsOf(chart, ".boosted-line");
  const refitted = await pointsOf(chart, ".alternative-line");
  // Noise of 2, plus the boost times a standard normal. Refitting lets `rooms` take most of that back.
  expect(kept.length).toBeGreaterThan(15);
  for (const [at, rmse] of kept) expect(Math.abs(rmse / Math.hypot(2, at) - 1)).toBeLessThan(0.2);
  expect(refitted.at(-1)[1]).toBeLessThan(0.7 * kept.at(-1)[1]);

  const line = await chart.locator(".boosted-line").elementHandle();
  await line.evaluate((path) => {
    path.redrawn = 0;
    // The y axis may rescale, but a curve that started again would lose points.
    const count = () => path.getAttribute("d").split("L").length;
    const points = count();
    new MutationObserver(() => (path.redrawn += count() !== points)).observe(path, {
      attributes: true,
    });
  });
  const slider = page.getByRole("slider", { name: "Set the boost on the curve" });
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: 0.75 * width, y: height / 2 } });
  const clicked = await strength(page);
  expect(clicked / kept.at(-1)[0]).toBeCloseTo(0.5, 1);
  await slider.press("ArrowLeft");
  expect(await strength(page)).toBeLessThan(clicked);
  await boost(page, "size", 0);
  await expect(chart).toContainText("Now 0");
  await boost(page, "size", -2);
  expect(await line.evaluate((path) => path.redrawn)).toBe(0);

  await boost(page, "size", 50);
  await expect
    .poll(async () => (await pointsOf(chart, ".boosted-line")).at(-1)[0])
    .toBeGreaterThan(49);
  await boost(page, "size", 1);
  expect(await pointsOf(chart, ".boosted-line")).toHaveLength(kept.length);
});

test("goal seek meets a cost, the end of the shaded range and a linear share", async ({ page }) => {
  await openHouses(page, 2);
  await show(page, "Cost");
  await seek(page, "A cost", "Worsen RMSE by, %", 50);
  const [before, after] = numbersIn(await page.locator(".metric .values").first().innerText());
  expect(after / before).toBeCloseTo(1.5, 1);

  await finished(page);
  const [, end] = numbersIn(await page.locator(".sweep-status").innerText());
  await seek(page, "No measurable cost");
  const free = await strength(page);
  expect(Number(free.toPrecision(2))).toBe(end);
  await expect(page.locator(".metric .verdict").first()).toHaveText("within noise");
  await boost(page, "size", 1.05 * free);
  await expect(page.locator(".metric .verdict").first()).toHaveText("worse");

  await seek(page, "A share of the model", "Share, %", 60);
  await show(page, "Weights");
  expect((await shift(page, "size"))[1]).toBe(60);
});

test("trees meet a share, and their cost is drawn by segment, calibration and round", async ({
  page,
}) => {
  await openCustomers(page, 30);
  await page.getByText("Aim for a share").click();
  await choose(page, "Feature", "charges");
  await seek(page, "A share of the model", "Share, %", 30);
  expect(Math.abs((await shift(page, "charges"))[1] - 30)).toBeLessThanOrEqual(1);
  await expect(page.locator(".answer")).toContainText(
    /charges now carries (29|30|31)% of the model/,
  );

  await show(page, "Cost");
  const [before, after] = numbersIn(await page.locator(".metric .values").first().innerText());
  const plans = (await cellsOf(tableOf(page, "plan"))).map(([name, , , boosted]) => [
    numbersIn(name)[0],
    Number(boosted),
  ]);
  expect(sum(plans, ([rows]) => rows)).toBe(150);
  expect(sum(plans, ([rows, loss]) => rows * loss) / 150).toBeCloseTo(after, 2);

  const rounds = page.getByRole("img", { name: "Log loss by round" });
  expect((await pointsOf(rounds, ".baseline-line")).at(-1)).toEqual([
    expect.closeTo(30, 1),
    expect.closeTo(before, 2),
  ]);
  expect((await pointsOf(rounds, ".boosted-line")).at(-1)[1]).toBeCloseTo(after, 2);
  const bins = await pointsOf(page.getByRole("img", { name: "Calibration" }), ".baseline-line");
  expect(Math.abs(slope(bins) - 1)).toBeLessThan(0.35);
});

test("Effect draws the true slope of a number and a date, a category's gap and missing values", async ({
  page,
}) => {
  await openHouses(page, 0);
  await show(page, "Effect");
  const size = page.getByRole("img", { name: "The score against size" });
  expect(slope(await pointsOf(size, ".baseline-line"))).toBeCloseTo(2, 2);
  expect(slope(await pointsOf(size, ".boosted-line"))).toBeCloseTo(3, 2);

  await choose(page, "Feature", "side");
  const [south, north] = await cellsOf(tableOf(page, "side"));
  expect([south[0], north[0]]).toEqual(["south 300 rows", "north 100 rows"]);
  expect(numbersIn(north[2])[0] - numbersIn(south[2])[0]).toBeCloseTo(5, 1);

  await choose(page, "Feature", "sold");
  const sold = page.getByRole("img", { name: "The score against sold" });
  await expect(sold).toContainText("2020-07");
  const days = await pointsOf(sold, ".baseline-line");
  expect(days.at(-1)[1] - days[0][1]).toBeCloseTo(4, 0);
  await expect(page.getByText("If missing")).toHaveCount(0);
  await choose(page, "Feature", "rooms");
  await expect(page.getByText("If missing")).toBeVisible();
});

test("Rows lists the largest moves first, and explains any row by its number", async ({ page }) => {
  const rows = csvParse(houses(0));
  await openHouses(page, 0);
  await show(page, "Rows");
  const winners = (await cellsOf(tableOf(page, "Rise most"))).map(
    ([name]) => rows[numbersIn(name)[0] - 1],
  );
  const sizes = winners.map(({ size }) => Number(size));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(sizes.at(-1)).toBeGreaterThan(1);

  await type(page, "Row", 4);
  await expect(page.getByRole("heading", { name: "Reasons for row 4", exact: true })).toBeVisible();
  expect((await stateOf(page)).view.row).toBe(3);
  const steps = new Map(
    (await cellsOf(tableOf(page, "Value"))).map(([name, , ...cells]) => [
      name,
      cells.flatMap(numbersIn),
    ]),
  );
  expect([...steps.keys()]).toEqual(
    expect.arrayContaining(["rooms = missing", "sold = 2020-01-04", "side = south"]),
  );
  expect(steps.get("Score")[0]).toBeCloseTo(Number(rows[3].price), 1);

  await type(page, "Row", 401);
  expect((await stateOf(page)).view.row).toBe(3);
});

test("a remark says when a boost opposes its feature or falls short, and not otherwise", async ({
  page,
}) => {
  const remarks = page.locator(".remark");
  await openHouses(page, 2);
  await expect(remarks).toHaveCount(0);
  await boost(page, "age", 1);
  await expect(remarks).toHaveText([/works against age.*A boost of \+[23]\.\d+ cancels/]);

  await openCustomers(page, 60);
  for (const harmless of [0.0005, -0.0005, 0.04]) {
    await boost(page, "charges", harmless);
    await expect(remarks.filter({ hasText: "deliver" })).toHaveCount(0);
  }
  await type(page, "Rounds", 5);
  await boost(page, "charges", 0.015);
  await expect(remarks).toHaveText([/deliver \d+% of the boost on charges.*add rounds/]);
  await boost(page, "charges", 0.2);
  await expect(remarks).toHaveText([/No score can move by more than 1.00/]);

  await type(page, "Rounds", 60);
  await page.getByRole("button", { name: "Reset" }).click();
  await boost(page, "tenure", 0.04);
  await expect(remarks).toHaveText([/works against tenure/]);
  await boost(page, "tenure", -0.04);
  await expect(remarks).toHaveCount(0);
  // The fall in tenure's share is the other boost's doing.
  await boost(page, "tenure", 1e-6);
  await boost(page, "charges", 0.1);
  await expect(remarks.filter({ hasText: "against" })).toHaveCount(0);
  await boost(page, "charges", 0);
  await choose(page, "Monotone features", "tenure");
  await boost(page, "tenure", 0.3);
  await expect(remarks.last()).toContainText("lets the score only fall with tenure");

  await choose(page, "Data set", "Penguin species");
  await page.getByRole("button", { name: "Reset" }).click();
  await boost(page, "Beak Length (mm)", 0.1);
  await expect(remarks.last()).toContainText("told apart almost perfectly");
});

test("every chart of these views can be saved, with its title", async ({ page }) => {
  await choose(page, "Data set", "Loan defaults (synthetic)");
  for (const [view, titles] of [
    ["Weights", ["Weight per standard deviation"]],
    ["Effect", ["The score against late_payments"]],
    ["Cost", ["What a boost costs", "Cost by segment", "Calibration"]],
    ["Rows", ["Who rises and who falls", "Reasons for row"]],
  ]) {
    await show(page, view);
    const buttons = page.getByRole("button", { name: "Save chart as SVG" });
    await expect(buttons).toHaveCount(titles.length);
    for (const [index, title] of [...titles].entries()) {
      const download = page.waitForEvent("download");
      await buttons.nth(index).click();
      expect(await readFile(await (await download).path(), "utf8")).toContain(title);
    }
  }
});
