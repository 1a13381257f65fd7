import { expect } from "@playwright/test";
import { customers, numbers } from "./files.mjs";
import { boost, choose, settled, shift, show, stateOf, test, type, upload } from "./workbench.js";

async function drag(page, lever, toFraction) {
  const { x, y, width, height } = await page
    .getByRole("slider", { name: `Boost ${lever}` })
    .boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * toFraction, y + height / 2, { steps: 12 });
}

test("the first screen shows a boosted sample before any click", async ({ page }) => {
  await expect(page.locator(".answer")).toContainText(
    /freshness now carries \d+.*up from .*Held-out NDCG/,
  );
  const [baseline, boosted] = await shift(page, "freshness");
  expect(boosted).toBeGreaterThan(2 * baseline);
});

test("upload, choose the target and drag: the weights and the trees redraw", async ({ page }) => {
  await upload(page, "customers.csv", customers());
  await expect(page.locator(".answer")).toContainText("The baseline predicts calls");
  await choose(page, "Predict", "left");

  await drag(page, "charges", 0.9);
  await expect(page.locator(".answer")).toContainText("charges now carries");
  await page.mouse.up();
  await settled(page);
  const [baseline, boosted] = await shift(page, "charges");
  expect(boosted).toBeGreaterThan(baseline + 20);

  await show(page, "Trees");
  const root = (side) =>
    page
      .getByRole("tree", { name: `${side} tree` })
      .locator(".split")
      .first();
  await expect(root("Baseline")).toContainText("tenure");
  await expect(root("Boosted")).toContainText("charges");
  await expect(root("Boosted")).toHaveClass(/stands-out/);
  await expect(root("Baseline")).not.toHaveClass(/stands-out/);

  const firstTree = await page.locator(".sides").innerText();
  await page.getByRole("button", { name: "Next tree" }).click();
  await expect(page.locator(".position")).toHaveText("Tree 2 of 100");
  await expect.poll(() => page.locator(".sides").innerText()).not.toBe(firstTree);
});

test("a boost of 2 turns the line's slope from 0.2 into 2.2", async ({ page }) => {
  await choose(page, "Data set", "A straight line (synthetic)");
  await expect(page.locator(".answer")).toContainText("The weight of x rises from 0.200 to 2.20");
  await expect(page.locator(".intercept")).toHaveText("Intercept 0.400 → 0.400");
});

test("a boost on a level moves that linear weight and no other", async ({ page }) => {
  await choose(page, "Data set", "Loan defaults (synthetic)");
  await page.getByRole("button", { name: "Reset" }).click();
  await page.getByRole("searchbox").fill("RENT");
  await expect(page.locator(".lever")).toHaveCount(1);
  await boost(page, "home = rent", 0.5);
  const [baseline, boosted] = await shift(page, "home = rent");
  expect(boosted - baseline).toBeCloseTo(0.5, 2);
  await expect(page.locator("td.change").filter({ hasText: /\d/ })).toHaveCount(1);
});

test("a whole drag is one step of undo, and redo and reset work", async ({ page }) => {
  const boosts = async () => (await stateOf(page)).settings.boosts;
  const first = await boosts();
  const answer = await page.locator(".answer").innerText();
  await drag(page, "authority", 0.8);
  await page.mouse.up();
  const dragged = await boosts();
  expect(dragged).toHaveLength(2);

  await page.keyboard.press("Control+z");
  await settled(page);
  expect(await boosts()).toEqual(first);
  await expect(page.locator(".answer")).toHaveText(answer);
  await page.getByRole("button", { name: "Redo" }).click();
  expect(await boosts()).toEqual(dragged);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(page.locator(".answer")).toContainText("The baseline predicts clicks");
});

test("after a burst of moves the result is that of the last", async ({ page }) => {
  const asked = await page.locator("feature-boost").evaluate(async (element) => {
    const results = [];
    element.addEventListener("result", ({ detail }) => results.push(detail.effects[0].asked));
    const slider = element.shadowRoot.querySelector(".lever [type=range]");
    for (let value = 3; value <= 7; value++) {
      slider.value = String(value);
      slider.dispatchEvent(new Event("input"));
      await new Promise((resume) => setTimeout(resume, 8));
    }
    while (element.shadowRoot.querySelector("[aria-busy=true]")) {
      await new Promise(requestAnimationFrame);
    }
    return results;
  });
  expect(asked.at(-1)).toBe(7);
  expect(asked).toEqual(asked.toSorted((a, b) => a - b));
});

test("long training shows progress and can be cancelled", async ({ page }) => {
  await upload(page, "numbers.csv", numbers(40_000, 20));
  await page.getByText("Options", { exact: true }).click();
  await type(page, "Rounds", 5000);
  await expect(page.getByRole("progressbar", { name: "Training" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("status")).toContainText("The results are for earlier settings");

  await type(page, "Rounds", 7);
  await settled(page);
  await show(page, "Trees");
  await expect(page.locator(".position")).toHaveText("Tree 1 of 7");
});

test("a bad option is reported beside it, and the settings are kept", async ({ page }) => {
  await page.getByText("Options", { exact: true }).click();
  await type(page, "Learning rate", 0);
  await expect(page.getByRole("region", { name: "Model" }).getByRole("alert")).toContainText(
    "Learning rate is 0",
  );
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(page.getByLabel("Boost freshness, per unit")).toHaveValue("2");
  await type(page, "Learning rate", 0.3);
  await settled(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the state document restores the same result, and a damaged one is refused", async ({
  page,
}) => {
  await choose(page, "Data set", "Penguin species");
  await boost(page, "Beak Depth (mm)", -0.5);
  const state = await stateOf(page);
  const answer = await page.locator(".answer").innerText();

  await choose(page, "Data set", "A straight line (synthetic)");
  const restore = (document) =>
    page.locator("feature-boost").evaluate((element, value) => {
      element.state = value;
    }, document);
  await restore(state);
  await expect(page.locator(".answer")).toHaveText(answer);
  await expect(restore({ ...state, version: 2 })).rejects.toThrow(/not valid at version/);
});

test("the element trains again after it is removed and put back", async ({ page }) => {
  await page.locator("feature-boost").evaluate((element) => {
    const parent = element.parentElement;
    element.remove();
    element.setAttribute("sample", "line");
    parent.append(element);
  });
  await expect(page.locator(".answer")).toContainText("The weight of x rises from 0.200 to 2.20");
});
