import { test as base, expect } from "@playwright/test";
import { expectAccessible, looks } from "./looks.js";
import { reading, test, tutorialUrl } from "./tutorial.js";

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

for (const look of looks) {
  test(`axe finds nothing and nothing overflows, ${look.name}`, async ({ page }) => {
    await look.apply(page);
    await page
      .locator("details")
      .evaluateAll((all) => all.map((answer) => answer.toggleAttribute("open")));
    await expect.poll(() => page.evaluate(overflowing)).toEqual([]);
    await expectAccessible(page);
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
