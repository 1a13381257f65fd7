// The page says no more than it measured, and says it in its own words.

import { expect } from "@playwright/test";
import { mean, range } from "d3-array";
import { csvFormat } from "d3-dsv";
import { freeSpans } from "../../web/charts/free-spans.js";
import { inPageWords } from "../../web/text/messages.js";
import { customers } from "./files.mjs";
import { cellsOf, tableOf } from "./reading.js";
import { boost, choose, settled, show, test, type, upload } from "./workbench.js";

test("the shading breaks where the band clears the baseline", () => {
  const lows = [-1, 0, -1, 1, 3, -1, -1];
  const loss = lows.map((low, at) => [at, { low, high: low + 2, higherIsBetter: false }]);
  const gain = lows.map((low, at) => [at, { low: -low - 2, high: -low, higherIsBetter: true }]);
  for (const tried of [loss, gain]) {
    expect(freeSpans([0.5, Infinity], tried)).toEqual([
      [0.5, 2.5],
      [4.75, 6],
    ]);
    expect(freeSpans([1, 1], tried)).toEqual([[1, 1]]);
  }
});

test("one held-out row is not called within noise", async ({ page }) => {
  await upload(page, "tiny.csv", "x,y\n1,2.5\n2,4.1\n3,5.9\n4,8.2\n5,9.3\n");
  await choose(page, "Kind of model", "Least squares");
  await boost(page, "x", 1);
  await expect(page.getByText("Measured on 1 held-out row.")).toBeVisible();
  await expect(page.locator(".answer")).toContainText("too few rows");
  await expect(page.locator(".metric .verdict").first()).toHaveText("too few rows");
  await show(page, "Cost");
  await expect(page.locator(".sweep-status")).toContainText("too few");
  await expect(page.locator(".free-range")).toHaveCount(0);
});

test("two rows that change alike are not called better or worse", async ({ page }) => {
  // The last two rows are held out. The baseline orders them wrongly, and the boost rightly.
  const rows = range(8).map((x) => `${x},${x - 3.5},${x < 4 ? "no" : "yes"}`);
  await upload(page, "two.csv", ["time,x,label", ...rows, "8,-3,yes", "9,3,no"].join("\n"));
  await page.locator("feature-boost").evaluate((element) => {
    const { state } = element;
    state.settings.options = { model: "logistic", orderBy: "time", holdout: 0.2 };
    state.settings.boosts = [{ feature: "x", strength: -50 }];
    element.state = state;
  });
  const auc = page.locator(".metric", { hasText: "AUC" });
  await expect(auc.locator(".values")).toHaveText("0 → 1.00");
  await expect(page.getByText("Measured on 2 held-out rows.")).toBeVisible();
  await expect(auc.locator(".verdict")).toHaveText("too few rows");
  await expect(auc).toContainText("No interval");
  await expect(page.locator(".metric .verdict", { hasText: "better" })).toHaveCount(0);
});

test("an error names an option by its label, and leaves a column's name alone", async ({
  page,
}) => {
  await upload(page, "customers.csv", customers(100));
  await page.getByText("Options", { exact: true }).click();
  const model = page.getByRole("region", { name: "Model" });
  const labels = await model.locator(".field:has([type=number]) > span").allInnerTexts();
  expect(labels.length).toBeGreaterThan(8);
  for (const label of labels) {
    await type(page, label, -1);
    await expect(model.getByRole("alert")).toHaveText(new RegExp(`^${label} is -1`, "i"));
    await type(page, label, "");
    await settled(page);
  }
  expect(inPageWords('"my l2 norm" separates the classes. Set l2 above 0.')).toBe(
    '"my l2 norm" separates the classes. Set L2 penalty above 0.',
  );
});

test.describe("on rows of two kinds", () => {
  const file = csvFormat(
    range(240).map((row) => ({
      x: (row % 20) / 4,
      kind: row % 7 < 4 ? "a" : "b",
      label: (row % 20) + (row % 11) > 14 ? "yes" : "no",
    })),
  );

  test("the decimals of a listed column line up", async ({ page }) => {
    await upload(page, "rows.csv", file);
    await boost(page, "x", 1);
    await show(page, "Rows");
    await page.getByRole("button", { name: "Show 15 more" }).click();
    for (const [, , x] of await cellsOf(tableOf(page, "Rise most")))
      expect(x).toMatch(/^\d\.\d\d$/);
  });

  test("AdaBoost's rows for a level fill their box, and draw no false trend", async ({ page }) => {
    await upload(page, "rows.csv", file);
    await choose(page, "Kind of model", "AdaBoost");
    await show(page, "Why");
    await choose(page, "Feature", "kind = a");
    const marks = page.locator("svg:has(.row-mark)").first().locator("path.row-mark");
    await expect(marks).toHaveCount(180);
    const boxes = await marks.evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect()));
    // Within a streak, a mark's nearest neighbours lie along one diagonal.
    const slants = boxes.map((box) => {
      const away = (other) => Math.hypot(other.x - box.x, other.y - box.y);
      const [, nearest] = boxes.toSorted((a, b) => away(a) - away(b));
      return Math.sign((nearest.x - box.x) * (nearest.y - box.y));
    });
    expect(Math.abs(mean(slants))).toBeLessThan(0.3);
  });
});
