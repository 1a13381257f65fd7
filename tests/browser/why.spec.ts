import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { range, rank, sum } from "d3-array";
import { csvFormat } from "d3-dsv";
import { randomLcg, randomNormal } from "d3-random";
import { expectAccessible } from "./looks.js";
import { boost, choose, show, stateOf, test, upload } from "./workbench.js";

/** Three kinds that overlap. Few enough that every training row is drawn. */
function birds() {
  const normal = randomNormal.source(randomLcg(11))();
  return csvFormat(
    range(300).map((row) => ({
      island: ["north", "south", "east"][(row + (normal() > 0.3 ? 1 : 0)) % 3],
      bill: (40 + 3 * (row % 3) + 3 * normal()).toFixed(3),
      mass: (4000 + 300 * (row % 3) + 400 * normal()).toFixed(2),
      species: ["auk", "booby", "cormorant"][row % 3],
    })),
  );
}

async function open(page, model) {
  await upload(page, "birds.csv", birds());
  await choose(page, "Kind of model", model);
  await choose(page, "Positive class", "cormorant");
}

const showing = (page, name) =>
  expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
const figure = (page, side, marks) =>
  page.locator(`.${side}-side`).filter({ has: page.locator(marks) });
const numberIn = (text, pattern) => Number(text.match(pattern)[1].replace("−", "-"));

async function votes(page, side) {
  const shown = figure(page, side, ".row-mark");
  const marks = await shown.locator("path.row-mark").evaluateAll((all) =>
    all.map((mark) => ({
      area: mark.transform.baseVal[1].matrix.a ** 2,
      wrong: !mark.getAttribute("d").includes("a"),
    })),
  );
  const whole = sum(marks, ({ area }) => area);
  const caption = await shown.locator("figcaption").innerText();
  return {
    marks: marks.map(({ area, wrong }) => ({ weight: area / whole, wrong })),
    error: numberIn(caption, /error ([\d.]+)%/) / 100,
    beta: numberIn(caption, /β = ([\d.]+)/),
  };
}

test("stepping through AdaBoost shows the row weights change as its rule says", async ({
  page,
}) => {
  await open(page, "AdaBoost");
  await boost(page, "mass", 0.0005);
  await show(page, "Trees");
  await page.getByRole("button", { name: "See the row weights" }).press("Enter");
  await expect(page.getByRole("tab", { name: "Why" })).toBeFocused();
  const rounds = [];
  for (const round of [1, 2, 3]) {
    await showing(page, `Row weights in round ${round}`);
    const now = { baseline: await votes(page, "baseline"), boosted: await votes(page, "boosted") };
    for (const [side, { marks, error, beta }] of Object.entries(now)) {
      const wrongShare = sum(marks, ({ weight, wrong }) => (wrong ? weight : 0));
      expect(error).toBeCloseTo(wrongShare, 2);
      expect(beta).toBeCloseTo(Math.log((1 - wrongShare) / wrongShare) / 2, 1.7);
      // The rows that were wrong now hold half of the weight between them, and so do the rest.
      const before = rounds.at(-1)?.[side];
      for (const [row, { weight, wrong }] of before?.marks.entries() ?? []) {
        const expected = weight / (2 * (wrong ? before.error : 1 - before.error));
        expect(marks[row].weight / expected).toBeCloseTo(1, 1);
      }
    }
    if (round === 1) {
      const sizes = (side) => new Set(now[side].marks.map(({ weight }) => weight)).size;
      expect(sizes("baseline")).toBe(1);
      expect(sizes("boosted")).toBeGreaterThan(100);
    }
    rounds.push(now);
    await page.getByRole("button", { name: "Next round" }).press("Enter");
  }
  await page.getByRole("button", { name: "Play" }).press("Enter");
  await expect.poll(async () => (await stateOf(page)).view.tree).toBeGreaterThan(5);
  await page.getByRole("button", { name: "Pause" }).press("Enter");
  const round = await page.getByRole("slider", { name: "Round" }).inputValue();
  await showing(page, `Row weights in round ${round}`);
  await show(page, "Trees");
  await showing(page, `Tree ${round}`);
});

test("the correlation is that of the dots, and the winner of the gain is the tree's first split", async ({
  page,
}) => {
  await open(page, "Gradient trees");
  await boost(page, "mass", 0.004);
  await show(page, "Why");
  await page.getByRole("button", { name: "Next round" }).click();
  await showing(page, "Pull in round 2");
  const winners = {};
  for (const side of ["baseline", "boosted"]) {
    const pulls = figure(page, side, ".pull");
    const dots = await pulls
      .locator(".pull")
      .evaluateAll((all) => all.map((dot) => [+dot.getAttribute("cx"), -dot.getAttribute("cy")]));
    const [x, y] = [0, 1].map((axis) => {
      // Ties share the mean of their ranks.
      const [up, down] = [1, -1].map((sign) => rank(dots, (dot) => sign * dot[axis]));
      return up.map((low, row) => low - down[row]);
    });
    const dot = (a, b) => sum(a, (value, row) => value * b[row]);
    const correlation = dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
    const caption = await pulls.locator("figcaption").innerText();
    expect(numberIn(caption, /correlation (\S+)/)).toBeCloseTo(correlation, 1.7);

    const gains = await figure(page, side, ".gain").locator("figcaption").innerText();
    winners[side] = gains.includes("beats") ? "mass" : gains.match(/loses to (\w+)/)[1];
  }
  expect(winners.boosted).toBe("mass");
  expect(winners.baseline).not.toBe("mass");
  await expect(page.locator(".measured")).toContainText(
    `loses to ${winners.baseline} in the baseline`,
  );

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save chart as SVG" }).last().click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(">Best rival<");

  await show(page, "Trees");
  for (const [side, winner] of Object.entries(winners)) {
    await expect(page.locator(`.${side}-side .name`).first()).toHaveText(winner);
  }
});

test("a level has two columns of rows, and an additive round steps over all of its trees", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await open(page, "Additive model");
  await boost(page, "island = east", 1);
  await show(page, "Why");
  await page.getByRole("button", { name: "Next round" }).click();
  await showing(page, "Pull in round 2");
  expect((await stateOf(page)).view.tree).toBe(3);
  await expect(page.locator(".measured")).toContainText(/with island = east.*its own tree/);
  const chart = page.getByRole("img", { name: "Each row’s pull against island = east" }).last();
  await expect(chart.getByText(/^(no|yes)$/)).toHaveText(["no", "yes"]);
  await expect(page.locator(".gain:not(.rival) .stick")).toHaveCount(2);

  await choose(page, "Feature", "bill");
  await expect(page.locator(".gain:not(.rival) .curve")).toHaveCount(2);
  await expectAccessible(page);
});
