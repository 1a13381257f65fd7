// What the page keeps for a reload, and who can read it.

import { expect } from "@playwright/test";
import { customers } from "./files.mjs";
import { lastResult, recordEvents, test } from "./hosts.js";
import { boost, choose, stateOf, upload } from "./workbench.js";

// Its long names make it three of the pieces that a file is stored in.
const csv = customers(300)
  .replace("left", "churn")
  .replace(/^(?=.)/gm, (_, at) => (at === 0 ? "name," : `${"Secret".repeat(2500)}${at},`));

test.beforeEach(({ context }) => context.addInitScript(recordEvents));

/** Every record in the page's database as text, which any page of its origin could get. */
function records(page) {
  return page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await answer(indexedDB.open("featureboost"));
    const values = await answer(database.transaction("files").objectStore("files").getAll());
    const texts = await Promise.all(values.map((value) => new Blob([value]).text()));
    return texts.map((text) => (text.includes("Secret") ? "readable" : "unreadable"));
  });
}

async function openFile(page, home) {
  await page.goto(home.page);
  await upload(page, "private.csv", csv);
  await expect(page.locator(".answer")).toContainText("predicts churn");
  await expect.poll(() => records(page)).toEqual(Array(3).fill("unreadable"));
}

test("only its own tab can read a kept file, which goes when the tab moves on", async ({
  page,
  context,
  home,
}) => {
  await openFile(page, home);
  await boost(page, "charges", 0.02);
  const result = await lastResult(page);

  const other = await context.newPage();
  await other.goto(home.page);
  await expect(other.locator(".answer")).toContainText("freshness");
  await choose(other, "Data set", "A straight line (synthetic)");
  await other.close();

  await page.reload();
  expect(await lastResult(page)).toEqual(result);
  expect(await page.locator("feature-boost").evaluate((element) => element.file.text())).toBe(csv);
  await choose(page, "Data set", "A straight line (synthetic)");
  await expect.poll(() => records(page)).toEqual([]);
});

test("a visit a week later deletes a kept file, and its tab then asks for it", async ({
  page,
  context,
  home,
}) => {
  await openFile(page, home);
  const later = await context.newPage();
  await later.addInitScript(
    (time) => {
      Date.now = () => time;
    },
    Date.now() + 7.1 * 24 * 3600e3,
  );
  await later.goto(home.page);
  await expect.poll(() => records(later)).toEqual([]);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Open private.csv to go on" })).toBeVisible();
});

test("a state that is set while the first is in training is the one shown", async ({
  page,
  home,
}) => {
  await page.goto(home.page);
  await choose(page, "Data set", "Penguin species");
  const state = await stateOf(page);
  state.settings.boosts = [{ feature: "Beak Depth (mm)", strength: 1 }];
  for (const delay of [0, 30, 100]) {
    await choose(page, "Data set", "A straight line (synthetic)");
    await choose(page, "Data set", "Penguin species");
    await page.reload({ waitUntil: "commit" });
    await page.locator("feature-boost").evaluate(
      async (element, [state, delay]) => {
        await new Promise((resolve) => setTimeout(resolve, delay));
        element.state = state;
      },
      [state, delay],
    );
    await expect(page.locator(".answer")).toContainText("Beak Depth (mm)");
    // Another view is made from the models that the worker has kept.
    await page.getByRole("tab", { name: "Rows" }).click();
    await expect(page.getByRole("tabpanel").locator("table").first()).toBeVisible();
    await expect(page.locator(".answer")).not.toContainText("Body Mass");
  }
});
