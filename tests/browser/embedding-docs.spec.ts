import { expect } from "@playwright/test";
import { examples } from "../support/manual.mjs";
import { customers } from "./files.mjs";
import { built, test } from "./hosts.js";
import { shift } from "./workbench.js";

const checks = [
  async (page) => {
    await page.getByRole("button", { name: "Raw" }).click();
    await expect(page.getByRole("rowheader", { name: "late_payments" })).toBeVisible();
    const [baseline, boosted] = await shift(page, "late_payments");
    expect(boosted - baseline).toBeCloseTo(0.3, 2);
  },
  (page) => expect(page.locator(".answer")).toContainText("rises from 0.200 to 2.20"),
  (page) => expect(page.locator("output")).toHaveText("Delivered 2.0"),
  async (page) => {
    const answer = page.locator("iframe").contentFrame().locator(".answer");
    await expect(answer).toContainText("freshness");
    await expect(answer).toHaveCSS("color-scheme", "dark");
  },
];

for (const [index, example] of examples("docs/embedding.md", "html").entries()) {
  test(`the manual's HTML example ${index + 1} does what it says`, async ({ page, blog }) => {
    blog.put(
      "/loans.csv",
      customers(300).replace("left", "default").replace("calls", "late_payments"),
    );
    for (const name of ["featureboost.js", "index.html"]) blog.put(`/${name}`, built(name));
    await blog.visit(example);
    await checks[index](page);
  });
}
