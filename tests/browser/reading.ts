// Reads the views' tables and charts, and works their forms.

import { expect } from "@playwright/test";
import { choose, settled, type } from "./workbench.js";

export function numbersIn(text) {
  return (
    text
      .replaceAll("−", "-")
      .replaceAll(",", "")
      .match(/-?\d+(\.\d+)?/g) ?? []
  ).map(Number);
}

/** The table whose first column has this heading. */
export function tableOf(page, heading) {
  return page.locator(`table:has(thead th:first-child:text-is("${heading}"))`);
}

export async function cellsOf(table) {
  await expect(table).toBeVisible();
  return table
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.replace(/\s+/g, " ").trim())),
    );
}

/** A path's points in the units of its chart, going by the ticks that a reader would. */
export function pointsOf(chart, path) {
  return chart.evaluate((svg, selector) => {
    const scale = (anchor, attribute) => {
      const ticks = [...svg.querySelectorAll(`text[text-anchor=${anchor}]:not([class])`)].map(
        (tick) => [
          Number(tick.getAttribute(attribute)),
          Number.parseFloat(tick.textContent.replace("−", "-")),
        ],
      );
      const [[from, least], [to, most]] = [ticks[0], ticks.at(-1)];
      return (pixel) => least + ((pixel - from) * (most - least)) / (to - from);
    };
    const [x, y] = [scale("middle", "x"), scale("end", "y")];
    const pairs =
      svg
        .querySelector(selector)
        .getAttribute("d")
        .match(/[-\d.]+,[-\d.]+/g) ?? [];
    return pairs.map((pair) => pair.split(",").map(Number)).map(([a, b]) => [x(a), y(b)]);
  }, path);
}

/** Types a name into a picker whose list is too long to scroll. */
export async function find(page, label, name) {
  const box = page.getByRole("combobox", { name: label, exact: true });
  await box.click();
  await box.pressSequentially(name);
  await box.press("Enter");
}

export async function seek(page, goal, label?, amount?) {
  await choose(page, "Aim for", goal);
  if (label) await type(page, label, amount);
  else await page.getByRole("button", { name: "Find the boost" }).click();
  await expect(page.getByRole("group", { name: "Goal seek" })).toContainText("is now");
  await settled(page);
}
