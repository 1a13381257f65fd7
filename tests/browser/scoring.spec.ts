import { expect } from "@playwright/test";
import { csvParse } from "d3-dsv";
import { boost, choose, chooseFile, downloaded, show, test, upload } from "./workbench.js";

const score = (page, content) => chooseFile(page, "Choose a CSV to score", "new.csv", content);

async function scoredRows(page) {
  return csvParse((await downloaded(page, /Download \d+ scored row/)).replace("\uFEFF", ""));
}

test("the scored file keeps the user's cells, and defuses formulas", async ({ page }) => {
  await choose(page, "Data set", "A straight line (synthetic)");
  await show(page, "Use");
  await score(page, 'code,X,score,=note\n007,1.50,NA,"a, ""b"""\n010,-2,3,=1+1\n');
  const rows = await scoredRows(page);
  expect(rows.columns).toEqual(["code", "X", "score", "'=note", "score_2"]);
  expect(rows.map((row) => Object.values(row).slice(0, 4))).toEqual([
    ["007", "1.50", "NA", 'a, "b"'],
    ["010", "-2", "3", "'=1+1"],
  ]);
  expect(Number(rows[0].score_2)).toBeCloseTo(0.4 + 2.2 * 1.5, 6);
  expect(Number(rows[1].score_2)).toBeCloseTo(0.4 + 2.2 * -2, 6);

  await boost(page, "x", 1);
  expect(Number((await scoredRows(page))[0].score_2)).toBeCloseTo(0.4 + 1.2 * 1.5, 6);
});

test("a saved model scores as it did, on a page that holds other data", async ({ page }) => {
  const penguin =
    "Island,Beak Length (mm),Beak Depth (mm),Flipper Length (mm),Body Mass (g),Sex\n" +
    "Biscoe,49,15,220,5500,MALE\nTorgersen,37,18,185,3400,FEMALE\n";
  await choose(page, "Data set", "Penguin species");
  await show(page, "Use");
  await choose(page, "Model to use", "Boosted, retrained on all rows");
  const saved = await downloaded(page, "Model JSON");
  await score(page, penguin);
  const rows = await scoredRows(page);
  expect(rows.map((row) => row.prediction)).toEqual(["Gentoo", "Adelie"]);

  await page.reload();
  await show(page, "Use");
  await chooseFile(page, "Open a saved model", "model.json", saved.slice(0, -20));
  await expect(page.getByRole("alert")).toBeVisible();
  await chooseFile(page, "Open a saved model", "model.json", saved);
  await expect(page.getByLabel("Model to use").locator(":checked")).toHaveText("model.json");
  await score(page, penguin);
  expect(await scoredRows(page)).toEqual(rows);
});

test("a file that lacks a feature is refused by that name", async ({ page }) => {
  await choose(page, "Data set", "A straight line (synthetic)");
  await show(page, "Use");
  await score(page, "width,height\n1,2\n");
  await expect(page.getByRole("alert")).toContainText('"x"');
});

for (const [kind, content] of [
  ["a row of units and a total", "name,x\n,kg\na,1\nb,2\nc,3\nTotal,6\n"],
  ["blank lines in its one column", "x\n1\n\n2\n3\n"],
]) {
  test(`each score stays beside its row in a file with ${kind}`, async ({ page }) => {
    await choose(page, "Data set", "A straight line (synthetic)");
    await show(page, "Use");
    await score(page, content);
    const rows = await scoredRows(page);
    expect(rows.map((row) => `${row.x}: ${Number(row.score).toFixed(1)}`)).toEqual([
      "1: 2.6",
      "2: 4.8",
      "3: 7.0",
    ]);
  });
}

test("a category is scored as one where its cells all look like dates", async ({ page }) => {
  await upload(page, "batches.csv", `batch,y\n${"2020-01-01,5\nfirst,1\nsecond,2\n".repeat(20)}`);
  await choose(page, "Kind of model", "Least squares");
  await show(page, "Use");
  await score(page, "Batch,note\n2020-01-01,new\n");
  expect(Number((await scoredRows(page))[0].score)).toBeCloseTo(5, 6);
});

test("a level spelled NA is scored as that level where it stands alone", async ({ page }) => {
  await upload(page, "countries.csv", `country,y\n${"NA,5\nUS,1\nDE,2\n".repeat(20)}`);
  await choose(page, "Kind of model", "Least squares");
  await show(page, "Use");
  await score(page, "country,note\nNA,new\n");
  expect(Number((await scoredRows(page))[0].score)).toBeCloseTo(5, 6);
});
