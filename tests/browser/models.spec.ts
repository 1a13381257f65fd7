import { expect } from "@playwright/test";
import { customers } from "./files.mjs";
import { boost, choose, settled, shift, show, stateOf, test, type, upload } from "./workbench.js";

test("every model that a sample offers trains and draws, and all eight are offered", async ({
  page,
}) => {
  const labels = (name) => page.getByRole("combobox", { name }).locator("option").allTextContents();
  const kinds = new Set();
  for (const sample of await labels("Data set")) {
    await choose(page, "Data set", sample);
    await show(page, "Weights");
    for (const model of await labels("Kind of model")) {
      await choose(page, "Kind of model", model);
      await expect(page.getByRole("alert"), `${model} on ${sample}`).toHaveCount(0);
      await expect(page.locator(".shifts .pushed")).toHaveCount(1);
      await expect(page.locator(".results")).not.toContainText(/NaN|undefined|Infinity/);
      kinds.add((await stateOf(page)).settings.options.model);
    }
  }
  expect(kinds.size).toBe(8);
});

test("AdaBoost's leaves vote for a class, with a beta for each round", async ({ page }) => {
  await choose(page, "Data set", "Loan defaults (synthetic)");
  await choose(page, "Kind of model", "AdaBoost");
  await show(page, "Trees");
  await expect(page.locator(".baseline-side .value")).toHaveText([/^(yes|no)$/, /^(yes|no)$/]);
  await expect(page.locator(".boosted-side figcaption")).toContainText(/β = 0\.\d+/);
  await expect(page.getByRole("img", { name: /Beta/ })).toBeVisible();
  const heading = (text) =>
    page.locator(".baseline-side").getByText(text, { exact: true }).boundingBox();
  const [vote, rows] = [await heading("Vote"), await heading("Rows")];
  expect(rows.x - (vote.x + vote.width)).toBeGreaterThan(14);
});

test("above two classes each has its weights, and only the positive one is boosted", async ({
  page,
}) => {
  await choose(page, "Data set", "Penguin species");
  await choose(page, "Kind of model", "Logistic regression");
  await page.getByRole("button", { name: "Raw" }).click();
  await expect(page.locator(".pushed .change")).toHaveText("+0.00400");
  await choose(page, "Class", "Adelie");
  await expect(page.locator(".pushed")).toHaveCount(0);
  const [baseline, boosted] = await shift(page, "Body Mass (g)");
  expect(boosted).toBe(baseline);

  await choose(page, "Positive class", "Adelie");
  await expect(page.locator(".pushed .change")).toHaveText("+0.00400");
});

test("the additive model draws a shape for each feature, which follows the boost", async ({
  page,
}) => {
  await choose(page, "Data set", "Life expectancy");
  await show(page, "Effect");
  await expect(page.getByRole("img", { name: /adds to the score/ })).toHaveCount(3);
  await expect(page.getByRole("rowheader", { name: "South Asia" })).toBeVisible();
  const line = page.getByRole("img", { name: "What year adds" }).locator(".boosted-line");
  const before = await line.getAttribute("d");
  await boost(page, "year", -0.2);
  await expect(line).not.toHaveAttribute("d", before);
});

test("options that stop applying are dropped, and those that still apply are kept", async ({
  page,
}) => {
  await choose(page, "Data set", "Life expectancy");
  await page.getByText("Options", { exact: true }).click();
  await choose(page, "Loss", "quantile");
  await type(page, "Quantile", 0.9);
  await type(page, "Rounds", 12);
  await choose(page, "Loss", "squared");
  expect((await stateOf(page)).settings.options).toEqual({
    model: "additive",
    depth: 1,
    loss: "squared",
    rounds: 12,
  });

  await choose(page, "Kind of model", "Least squares");
  await choose(page, "Predict", "region");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator(".answer")).toContainText("The baseline predicts region");
});

test("a monotone constraint, a row weight and an order reach the model", async ({ page }) => {
  await upload(page, "customers.csv", customers());
  await choose(page, "Predict", "left");
  await choose(page, "Kind of model", "Logistic regression");
  await page.getByText("Options", { exact: true }).click();
  expect((await shift(page, "tenure"))[0]).toBeLessThan(-0.5);
  await choose(page, "Monotone features", "tenure");
  await page.getByRole("button", { name: "Rises" }).click();
  await settled(page);
  expect((await shift(page, "tenure"))[0]).toBe(0);

  for (const [option, column] of [
    ["Row weight", "charges"],
    ["Hold out last by", "calls"],
  ]) {
    const before = await page.locator(".metrics").innerText();
    await choose(page, option, column);
    expect(await page.locator(".metrics").innerText()).not.toBe(before);
  }
});
