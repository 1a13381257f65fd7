import { expect } from "@playwright/test";
import { customers } from "./files.mjs";
import { expectAccessible, looks } from "./looks.js";
import {
  boost,
  choose,
  chooseFile,
  settled,
  show,
  stateOf,
  test,
  type,
  upload,
} from "./workbench.js";

const longName = "每月帳單金額（含稅與所有附加服務費用）monthly_charges_including_every_extra";

async function check(page) {
  await expectAccessible(page);
  for (const tab of await page.getByRole("tab").all()) {
    expect(await tab.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  }
}

for (const look of looks) {
  test(`axe finds nothing and nothing overflows, ${look.name}`, async ({ page }) => {
    await look.apply(page);
    test.slow();
    await check(page);
    await show(page, "Rows");
    await expect(page.locator(".slope")).toBeVisible();
    await check(page);
    await show(page, "Effect");
    await expect(page.locator(".line-chart")).toBeVisible();
    await check(page);

    const file = customers(400).replace("charges", longName);
    await upload(page, "customers.csv", file);
    await choose(page, "Predict", "left");
    await choose(page, "Kind of model", "Additive model");
    await boost(page, longName, 0.05);
    await page.getByText("Options", { exact: true }).click();
    await type(page, "Rounds", 10);
    await settled(page);
    for (const [view, content] of [
      ["Weights", ".delivery"],
      ["Trees", ".leaf"],
      ["Effect", ".shapes"],
      ["Cost", ".free-range[x]"],
      ["Rows", ".lane"],
      ["Why", ".gain-pair"],
      ["Data", ".strip"],
    ]) {
      await show(page, view);
      await expect(page.locator(content).first()).toBeVisible();
      await check(page);
    }

    await show(page, "Use");
    await chooseFile(page, "Choose a CSV to score", "customers.csv", file);
    await expect(page.locator(".cells")).toBeVisible();
    await upload(page, "broken.csv", 'a,b\n1,"2\n');
    await expect(page.getByRole("alert")).toBeVisible();
    await check(page);
  });
}

test("a boost and the views can be reached by keyboard alone", async ({ page }) => {
  const tabTo = async (locator) => {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      if (await locator.evaluate((element) => element.matches(":focus"))) break;
    }
    await expect(locator).toBeFocused();
  };
  await tabTo(page.getByRole("slider", { name: "Boost freshness" }));
  await page.keyboard.press("ArrowRight");
  await settled(page);
  expect((await stateOf(page)).settings.boosts[0].strength).toBeGreaterThan(2);

  await tabTo(page.getByRole("tab", { name: "Weights" }));
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".position")).toHaveText("Tree 1 of 100");
  await tabTo(page.getByRole("slider", { name: "Tree" }));
  await page.keyboard.press("End");
  await expect(page.locator(".position")).toHaveText("Tree 100 of 100");

  await page.getByRole("tab", { name: "Trees" }).press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await tabTo(page.getByRole("slider", { name: "Set the boost on the curve" }));
  await page.keyboard.press("Home");
  await settled(page);
  expect((await stateOf(page)).settings.boosts[0].strength).toBeLessThan(-7);

  await page.getByRole("tab", { name: "Cost" }).press("ArrowRight");
  const loser = page.locator(".movers table").last().getByRole("button").first();
  await expect(loser).toBeVisible();
  await tabTo(loser);
  await page.keyboard.press("Enter");
  await expect(loser).toHaveAttribute("aria-pressed", "true");
});
