// Checks what the tutorial claims against its live figures.

import { expect } from "@playwright/test";
import { numberIn, reading, slide, test, verdictOn } from "./tutorial.js";

test("a ranking's scores each rise by the boost times freshness", async ({ page }) => {
  const figure = page.locator("#ranking");
  const scores = async (model) => {
    const rows = await figure.locator(`.${model} .result`).all();
    const texts = await Promise.all(rows.map((row) => row.locator("text").allTextContents()));
    return Object.fromEntries(texts.map(([name, score]) => [name, numberIn(score)]));
  };
  expect(await slide(figure, "Boost", 3)).toEqual([5, 1]);
  const [before, after] = [await scores("baseline"), await scores("boosted")];
  expect(after.E - before.E).toBeCloseTo(3 * 0.96, 1);
  expect(after.A - before.A).toBeCloseTo(3 * 0.15, 1);

  const answer = await page.locator("[data-figure=ranking] details").textContent();
  const enough = Number(answer.match(/about (\d\.\d)/)[1]);
  await slide(figure, "Boost", (enough + 0.1).toFixed(1));
  expect(await slide(figure, "Boost", (enough - 0.1).toFixed(1))).toEqual([5, 2]);
  await expect(verdictOn(page, "ranking")).not.toHaveText("You found it.");
  expect(await slide(figure, "Boost", enough)).toEqual([5, 1]);
  await expect(verdictOn(page, "ranking")).toHaveText("You found it.");
});

test("stretching a feature changes nothing, and recounting rows changes little", async ({
  page,
}) => {
  const [plain, counted, stretched] = await slide(page.locator("#remedies"), "Factor", 10);
  expect(stretched).toBe(plain);
  expect(counted).not.toBe(plain);
  expect(Math.abs(counted / plain - 1)).toBeLessThan(0.05);
});

test("0.2 becomes 2.2, and the keyboard can flatten the line", async ({ page }) => {
  const figure = page.locator("#line");
  await slide(figure, "Boost", 0);
  await page.keyboard.press("ArrowLeft");
  await expect(figure.locator(".reading b")).toHaveText(["0.4 + 0.2x", "0.4 + 0.1x"]);
  await expect(verdictOn(page, "line")).not.toHaveText("You found it.");
  await page.keyboard.press("ArrowLeft");
  await expect(verdictOn(page, "line")).toHaveText("You found it.");

  await figure.getByRole("button", { name: "Reset" }).click();
  await expect(figure.locator(".reading b")).toHaveText(["0.4 + 0.2x", "0.4 + 2.2x"]);
  await expect(figure.getByRole("slider")).toHaveValue("2");
});

test("four different linear models each move one weight by the boost", async ({ page }) => {
  const figure = page.locator("#weights");
  const baselines = new Set();
  await slide(figure, "Boost", 1.3);
  for (const name of ["Least squares", "Logistic", "SVM", "RankSVM"]) {
    await figure.getByRole("radio", { name, exact: true }).check();
    expect(await reading(figure)).toEqual([1.3, 0]);
    baselines.add(await figure.locator(".pushed .number").first().innerText());
  }
  expect(baselines.size).toBe(4);
});

test("each stump lowers the residual", async ({ page }) => {
  let last = Infinity;
  for (const round of [1, 2, 3, 10, 40]) {
    const [below, above, left] = await slide(page.locator("#stagewise"), "Round", round);
    expect(below * above).toBeLessThanOrEqual(0);
    expect(left).toBeLessThan(last);
    last = left;
  }
  // The data's noise has a variance of 0.36.
  expect(last).toBeLessThan(0.4);
});

test("the losses have their textbook values", async ({ page }) => {
  const figure = page.locator("#margins");
  expect(await slide(figure, "Margin", 0)).toEqual([1, -1, 1, -1, 0.69, -0.5]);
  expect(await slide(figure, "Margin", 2)).toEqual([0.14, -0.14, 0, 0, 0.13, -0.12]);
});

test("AdaBoost's error, beta and next weights follow from the circles drawn", async ({ page }) => {
  const figure = page.locator("#adaboost");
  const pages = () =>
    figure.locator(".votes.boosted > g").evaluateAll((marks) =>
      marks.map((mark) => ({
        area: mark.querySelector("circle").r.baseVal.value ** 2,
        wrong: mark.querySelector(".wrong") !== null,
      })),
    );
  const total = (rows) => rows.reduce((sum, row) => sum + row.area, 0);
  await expect(figure.locator(".clause")).toContainText(["splits on match", "splits on freshness"]);
  let previous = [];
  for (const round of [1, 2, 3]) {
    const [, , error, beta] = await slide(figure, "Round", round);
    const rows = await pages();
    expect(rows).toHaveLength(30);
    const share = total(rows.filter((row) => row.wrong)) / total(rows);
    expect(error).toBeCloseTo(share, 3);
    expect(beta).toBeCloseTo(Math.log((1 - share) / share) / 2, 3);
    if (round > 1) {
      const wereWrong = rows.filter((_, index) => previous[index].wrong);
      expect(total(wereWrong) / total(rows)).toBeCloseTo(0.5, 4);
    }
    previous = rows;
  }
});

test("trees deliver the boost, Newton leaves sooner, and in one curve if additive", async ({
  page,
}) => {
  await slide(page.locator("#residuals"), "Rounds", 30);
  const [flat, tilted] = await slide(page.locator("#residuals"), "Boost", 6);
  expect(Math.abs(tilted - flat - 6)).toBeLessThan(1);

  const [newton, gradient] = await slide(page.locator("#leaves"), "Boost", 3);
  expect(Math.abs(newton - 3)).toBeLessThan(0.3);
  expect(gradient).toBeLessThan(newton - 0.2);

  const [before, after, otherBefore, otherAfter] = await slide(page.locator("#shapes"), "Boost", 8);
  expect(Math.abs(after - before - 8)).toBeLessThan(1);
  expect(Math.abs(otherAfter - otherBefore)).toBeLessThan(0.3);
});

test("swapping out-of-order pulls raises the gain to 2 × gap²", async ({ page }) => {
  const figure = page.locator("#swap");
  const swap = async (...pulls) => {
    for (const pull of pulls) {
      await figure.getByRole("button", { name: `pull ${pull}` }).press("Enter");
      await reading(figure);
    }
    return reading(figure);
  };
  expect(await reading(figure)).toEqual([1, 2]);
  expect(await swap("−4", "−1")).toEqual([1, 2]);
  expect(await swap("2", "−3")).toEqual([3.5, 24.5]);
  await expect(verdictOn(page, "swap")).not.toHaveText("You found it.");
  expect(await swap("1", "−2")).toEqual([5, 50]);
  await expect(verdictOn(page, "swap")).toHaveText("You found it.");
});

test("a boost sorts the pulls and takes the split from its rival", async ({ page }) => {
  const figure = page.locator("#gain");
  const [order, sameOrder, gain, sameGain] = await slide(figure, "Boost", 0);
  expect([sameOrder, sameGain]).toEqual([order, gain]);
  await expect(figure.locator(".reading")).toContainText("The split goes to match");

  const [, boostedOrder, , boostedGain] = await slide(figure, "Boost", 10);
  expect(boostedOrder).toBeGreaterThan(order + 0.4);
  // Halving 900 uniform rows under a slope of 2 + 10 leaves a gap of 6.
  expect(Math.abs(boostedGain / (225 * 6 ** 2) - 1)).toBeLessThan(0.2);
  await expect(figure.locator(".reading")).toContainText("The split goes to freshness");
});

test("the cost becomes measurable where the answer says, before page E leads", async ({ page }) => {
  const figure = page.locator("#cost");
  const answer = await page.locator("[data-figure=cost] details").textContent();
  const [free, toLead, price] = answer.match(/\d\.\d+/g).map(Number);
  expect(free).toBeLessThan(toLead);
  const [before, after] = await slide(figure, "Boost", toLead);
  expect(Math.abs(before - after - price)).toBeLessThan(0.0011);

  await slide(figure, "Boost", (free + 0.1).toFixed(1));
  await expect(figure.locator(".reading")).toContainText("measurably worse");
  await expect(verdictOn(page, "cost")).not.toHaveText("You found it.");
  for (let tenths = 0; tenths <= Math.round(10 * free); tenths++) {
    await slide(figure, "Boost", tenths / 10);
    await expect(figure.locator(".reading")).toContainText("within noise");
  }
  await expect(verdictOn(page, "cost")).toHaveText("You found it.");
});

test("a boost against a feature cancels it before it reverses it", async ({ page }) => {
  // A slope s on a uniform feature moves the average score by |s| / 4, and the data's slope is 2.
  for (const boost of [-8, -2, 4]) {
    const [, size] = await slide(page.locator("#reliance"), "Boost", boost);
    expect(Math.abs(size - Math.abs(2 + boost) / 4)).toBeLessThan(0.15);
  }
});

test("at either end of every slider, the marks stay inside their charts", async ({ page }) => {
  for (const figure of await page.locator("figure").all()) {
    for (const key of ["Home", "End"]) {
      for (const slider of await figure.getByRole("slider").all()) await slider.press(key);
      await reading(figure);
      const strays = await figure.locator("svg.line-chart :is(circle, path)").evaluateAll((marks) =>
        marks.flatMap((mark) => {
          const [own, chart] = [mark, mark.ownerSVGElement].map((node) =>
            node.getBoundingClientRect(),
          );
          const inside =
            ["top", "left"].every((side) => own[side] >= chart[side]) &&
            ["bottom", "right"].every((side) => own[side] <= chart[side] + 1);
          return inside ? [] : [mark.outerHTML];
        }),
      );
      expect(strays).toEqual([]);
    }
  }
});
