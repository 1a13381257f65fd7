import { expect } from "@playwright/test";
import { testOf } from "./workbench.js";

export const tutorialUrl = new URL("../../dist/tutorial.html", import.meta.url).href;

export const test = testOf(tutorialUrl, "h1");

export const numberIn = (text) => Number.parseFloat(text.replace("−", "-").replaceAll(",", ""));

/** The numbers in a figure's reading, once it has caught up with its controls. */
export async function reading(figure) {
  await expect(figure).toHaveAttribute("aria-busy", "false");
  await expect(figure.getByRole("alert")).toHaveCount(0);
  return (await figure.locator(".reading b").allInnerTexts()).map(numberIn);
}

export async function slide(figure, name, value) {
  await figure.getByRole("slider", { name }).fill(String(value));
  return reading(figure);
}

export const verdictOn = (page, figure) => page.locator(`[data-figure=${figure}] .verdict`);
