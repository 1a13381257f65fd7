// Opens the built page from file://, and fails any test in which it reaches out or logs an error.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";

export const pageUrl = new URL("../../dist/index.html", import.meta.url).href;

/** Each test begins once the page shows `ready`. */
export function testOf(address, ready) {
  return base.extend({
    page: async ({ page }, use) => {
      const faults = [];
      page.context().on("request", (request) => {
        const url = request.url();
        if (url !== address && !/^(blob|data):/.test(url)) faults.push(`Requested ${url}`);
      });
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      await page.goto(address);
      await expect(page.locator(ready).first()).toBeVisible();
      await use(page);
      expect(faults).toEqual([]);
    },
  });
}

export const test = testOf(pageUrl, ".metric");

export async function settled(page) {
  await expect(page.getByRole("region", { name: "Results" })).toHaveAttribute("aria-busy", "false");
}

export async function choose(page, label, option) {
  await page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
  await settled(page);
}

export async function chooseFile(page, button, name, content) {
  const buffer = Buffer.from(content);
  await page.getByLabel(button).setInputFiles({ name, mimeType: "text/csv", buffer });
}

export async function upload(page, name, content) {
  await chooseFile(page, "Open a CSV", name, content);
  await settled(page);
}

export async function type(page, label, value) {
  const box = page.getByRole("spinbutton", { name: label, exact: true });
  await box.fill(String(value));
  await box.press("Enter");
}

export async function boost(page, lever, strength) {
  await type(page, `Boost ${lever}, per unit`, strength);
  await settled(page);
}

export async function show(page, view) {
  await page.getByRole("tab", { name: view }).click();
}

export async function downloaded(page, button) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFile(await (await download).path(), "utf8");
}

export function stateOf(page) {
  return page.locator("feature-boost").evaluate((element) => element.state);
}

/** The baseline and boosted numbers in one row of the Weights view. */
export async function shift(page, name) {
  const header = page.getByRole("rowheader", { name, exact: true });
  const cells = await page
    .getByRole("row")
    .filter({ has: header })
    .locator(".number")
    .allInnerTexts();
  return cells
    .slice(0, 2)
    .map((text) => Number.parseFloat(text.replace("−", "-").replaceAll(",", "")));
}
