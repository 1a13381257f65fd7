// The two looks in which the page and the tutorial are checked.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export const looks = [
  ["light", 1360],
  ["dark", 360],
].map(([colorScheme, width]) => ({
  name: `${colorScheme} at ${width} px`,
  async apply(page) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
  },
}));

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual(
    [],
  );
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}
