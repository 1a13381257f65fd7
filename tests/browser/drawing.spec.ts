// What the page draws, and leaves alone, while it waits for a model.

import { expect } from "@playwright/test";
import { settled, show, test, type } from "./workbench.js";

/** Runs in the page. Results are kept from it between `hold()` and `release()`. */
function holdResults() {
  let held = [];
  window.hold = () => {
    held = [];
  };
  window.release = () => {
    for (const deliver of held) deliver();
    held = undefined;
  };
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      set.call(this, (event) =>
        held && event.data[1]?.value ? held.push(() => listener(event)) : listener(event),
      );
    },
  });
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(holdResults);
  await page.reload();
  await expect(page.getByRole("slider", { name: "Boost freshness" })).toBeVisible();
});

test("no tab is offered until the first result has settled their places", async ({ page }) => {
  await expect(page.getByText("This appears once a model has trained.")).toBeVisible();
  await expect(page.getByRole("tab")).toHaveCount(0);
  await page.getByTitle("See the columns").click();
  await expect(page.getByLabel("Type of freshness")).toBeVisible();
  await page.evaluate(() => release());
  await expect(page.getByRole("tab")).toHaveCount(8);
});

test("the tabs are there after the first training is cancelled", async ({ page }) => {
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("tab", { name: "Data" })).toBeVisible();
});

test("a boost redraws the open view once, and nothing that is folded away", async ({ page }) => {
  await page.evaluate(() => release());
  await settled(page);
  await expect(page.locator("feature-boost-goal, .options select")).toHaveCount(0);
  await show(page, "Trees");
  await expect(page.locator(".leaf").first()).toBeVisible();
  await page.locator("feature-boost-trees").evaluate((view) => {
    window.drawings = 0;
    view.addController({ hostUpdated: () => drawings++ });
    hold();
  });
  await type(page, "Boost freshness, per unit", 3);
  await expect(page.getByRole("progressbar")).toBeVisible();
  expect(await page.evaluate(() => drawings)).toBe(0);
  await page.evaluate(() => release());
  await settled(page);
  await show(page, "Weights");
  await expect(page.locator(".delivery")).toContainText("of +3.00 asked");
  expect(await page.evaluate(() => drawings)).toBe(1);
});
