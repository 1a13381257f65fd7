import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

const tutorialUrl = new URL("../../dist/tutorial.html", import.meta.url).href;

const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.context().on("request", (request) => {
      const url = request.url();
      if (url !== tutorialUrl && !/^(blob|data):/.test(url)) faults.push(`Requested ${url}`);
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() !== "log" && faults.push(line.text()));
    await page.goto(tutorialUrl);
    await use(page);
    expect(faults).toEqual([]);
  },
});

const numberIn = (text) => Number.parseFloat(text.replace("−", "-").replaceAll(",", ""));

/** The numbers in a figure's reading, once it has caught up with its controls. */
async function reading(figure) {
  await expect(figure).toHaveAttribute("aria-busy", "false");
  await expect(figure.getByRole("alert")).toHaveCount(0);
  return (await figure.locator(".reading b").allInnerTexts()).map(numberIn);
}

async function slide(figure, name, value) {
  await figure.getByRole("slider", { name }).fill(String(value));
  return reading(figure);
}

const verdictOn = (page, figure) => page.locator(`[data-figure=${figure}] .verdict`);

test("seven chapters each have a figure and an exercise, and the contents reach them", async ({
  page,
}) => {
  const chapters = await page.locator("main > section").all();
  expect(chapters).toHaveLength(7);
  for (const chapter of chapters) {
    const title = await chapter.locator("h2").textContent();
    const link = page.getByRole("navigation").getByRole("link", { name: title });
    await link.click();
    await expect(chapter.locator("h2")).toBeInViewport();
    await expect(link).toHaveAttribute("aria-current", "location");
    await expect(chapter.locator(".drawing").first()).toBeVisible();
    await expect(chapter.locator(".exercise .verdict")).not.toHaveCount(0);
  }
  expect(await page.locator("main").textContent()).not.toMatch(/[$\\]|\[\[|NaN|undefined/);
  await expect(page.getByRole("link", { name: "Open the workbench" })).toHaveAttribute(
    "href",
    "index.html",
  );
});

test("the text and formulas use only the fonts inside the file", async ({ page }) => {
  await page.evaluate(async () => {
    for (const answer of document.querySelectorAll("details")) answer.open = true;
    await document.fonts.ready;
  });
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  const selector = "section p, figcaption, .reason, td, mi, mo, mn, mtext";
  const { nodeIds } = await session.send("DOM.querySelectorAll", { nodeId: root.nodeId, selector });
  const used = await Promise.all(
    nodeIds.map((nodeId) => session.send("CSS.getPlatformFontsForNode", { nodeId })),
  );
  const fonts = used.flatMap((node) => node.fonts);
  expect(fonts.map((font) => font.familyName)).toContain("STIX Two Math");
  // Only the two names of settings are in the reader's own monospaced font.
  expect(fonts.filter((font) => !font.isCustomFont && !/mono/i.test(font.familyName))).toEqual([]);
});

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

test("typed answers are checked", async ({ page }) => {
  const answers = [
    (0.2 + 2) / 2,
    0.5 - 2 * (0.9 - 0.5),
    Math.log(0.9 / 0.1) / 2,
    (3 * 0.5 - 0.5) / (4 * 0.25),
  ];
  const exercises = await page.locator(".exercise:has(input)").all();
  expect(exercises).toHaveLength(answers.length);
  for (const [index, exercise] of exercises.entries()) {
    for (const [typed, verdict] of [
      ["", "Type a number"],
      ["half", "Type a number"],
      [(answers[index] + 0.02).toFixed(2), "Not quite"],
      [answers[index].toFixed(2).replace("-", "−"), "That is right"],
    ]) {
      await exercise.getByLabel("Your answer").fill(typed);
      await page.keyboard.press("Enter");
      await expect(exercise.getByRole("status")).toContainText(verdict);
    }
    await expect(exercise.locator("details p").first()).toBeHidden();
    await exercise.locator("summary").click();
    await expect(exercise.locator("details p").first()).toBeVisible();
  }
});

test("figures train only when near, and a slow result never replaces a newer one", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    window.held = [];
    Worker.prototype.postMessage = function (message) {
      const [name, { boost }] = message.argumentList.map(({ value }) => value);
      asked.push(name);
      if (boost === 0.5) held.push(() => post.call(this, message));
      else post.call(this, message);
    };
  });
  await page.reload();
  const figure = page.locator("#line");
  await figure.scrollIntoViewIfNeeded();
  await expect.poll(() => page.evaluate(() => asked)).toContain("line");
  expect(await page.evaluate(() => asked)).not.toContain("cost");

  await reading(figure);
  for (const boost of ["0.5", "1", "1.5"]) await figure.getByRole("slider").fill(boost);
  await expect(figure.locator(".slider b")).toHaveText("1.5");
  await expect(figure).toHaveAttribute("aria-busy", "true");
  await page.evaluate(() => held.pop()());
  await reading(figure);
  await expect(figure.locator(".reading .boosted")).toHaveText("0.4 + 1.7x");
});

base("a figure whose worker cannot start says so, and keeps its drawing", async ({ page }) => {
  await page.addInitScript(() => {
    URL.createObjectURL = () => "blob:null/none";
  });
  await page.goto(tutorialUrl);
  const figure = page.locator("#line");
  await figure.getByRole("slider").fill("1");
  await expect(figure.getByRole("alert")).toContainText("could not be retrained");
  await expect(figure.locator(".reading .boosted")).toHaveText("0.4 + 2.2x");
});

/** Whatever reaches past the side of the text column or of its figure. */
function overflowing() {
  const parts = [...document.querySelectorAll("math > *, .drawing :is(svg, table), table.plain")];
  return parts.flatMap((part) => {
    const own = part.getBoundingClientRect();
    const room = part.closest(".card, .exercise, section").getBoundingClientRect();
    return own.width > 0 && (own.left < room.left - 1 || own.right > room.right + 1)
      ? [part.textContent]
      : [];
  });
}

for (const [colorScheme, width] of [
  ["light", 1360],
  ["dark", 360],
] as const) {
  test(`axe finds nothing and nothing overflows, ${colorScheme} at ${width} px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page
      .locator("details")
      .evaluateAll((all) => all.map((answer) => answer.toggleAttribute("open")));
    await expect.poll(() => page.evaluate(overflowing)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual(
      [],
    );
  });
}

test("printing shows every figure, value and answer, with no scrolling first", async ({ page }) => {
  await page.setViewportSize({ width: 680, height: 400 });
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const figures = await page.locator("figure").all();
  expect(figures).toHaveLength(14);
  for (const figure of figures) {
    await expect(figure.locator(".drawing :is(path, .bars i)").first()).toBeAttached();
    await expect(figure.locator(".reading")).toContainText(/\d/);
    await expect(figure.locator(".drawing")).not.toContainText("…");
    await expect(figure).toHaveCSS("break-inside", "avoid");
    // A figure taller than a sheet would be cut all the same. Letter leaves 905 px.
    expect((await figure.boundingBox()).height).toBeLessThan(900);
  }
  expect(await page.evaluate(overflowing)).toEqual([]);
  await expect(page.locator("input:visible, .reset:visible, details p:not(:visible)")).toHaveCount(
    0,
  );
  await expect(page.locator("#weights .controls")).toHaveText("Logistic Boost 2.0", {
    useInnerText: true,
  });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");

  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator("details[open]")).toHaveCount(0);
});
