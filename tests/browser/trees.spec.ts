import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { csvFormat, csvParse } from "d3-dsv";
import { customers, numbers } from "./files.mjs";
import { expectAccessible } from "./looks.js";
import { boost, choose, show, stateOf, test, type, upload } from "./workbench.js";

/** Some rows lack their tenure. */
const people = csvParse(customers(600)).map((row, at) => (at % 7 ? row : { ...row, tenure: "" }));

async function grow(page, file, target, lever, options) {
  await upload(page, "rows.csv", file);
  await choose(page, "Predict", target);
  await choose(page, "Kind of model", "Gradient trees");
  await page.getByText("Options", { exact: true }).click();
  for (const [name, value] of Object.entries(options)) await type(page, name, value);
  await boost(page, ...lever);
  await show(page, "Trees");
  await showing(page, "Tree 1");
}

const growPeople = (page, options) =>
  grow(page, csvFormat(people), "left", ["calls", 0.4], options);
const showing = (page, name) =>
  expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const treeOf = (page, side = "Boosted") => page.getByRole("tree", { name: `${side} tree` });

/** The nodes on show, each before its children. */
function nodesOf(tree) {
  return tree.getByRole("treeitem").evaluateAll((items) =>
    items.map((item) => ({
      name: item.querySelector("title").textContent,
      drawn: Array.from(item.querySelectorAll("text"), (text) => text.textContent),
      level: Number(item.getAttribute("aria-level")),
      open: item.getAttribute("aria-expanded"),
      followed: item.classList.contains("followed"),
      filled: item.classList.contains("stands-out"),
    })),
  );
}

/** Follows a row of the file by reading each test as a person would. Returns the nodes that it meets. */
function walk(nodes, row, at = 0) {
  const { name, level, open } = nodes[at];
  if (open === null) return [nodes[at]];
  expect(open, name).toBe("true");
  const [, feature, test] = name.match(/^(?:If \w+: )?(\w+) (.*?) \([\d,]+ rows?\)/);
  const cell = row[feature];
  const terms = test.slice(2).split(" or ");
  const passes =
    cell === ""
      ? test.endsWith("missing")
      : test[0] === "<"
        ? Number(cell) < Number(terms[0].replace("−", "-"))
        : terms.includes(cell);
  const shown = cell === "" ? "no value" : Number.isNaN(Number(cell)) ? cell : String(Number(cell));
  expect(nodes[at].drawn).toContain(`has ${shown.replace(/^-/, "−")}`);
  const second = nodes.findIndex((node, index) => index > at + 1 && node.level === level + 1);
  return [nodes[at], ...walk(nodes, row, passes ? at + 1 : second)];
}

async function checkPath(page, rows, number, title) {
  await type(page, "Row", number);
  await showing(page, `${title}, following row ${number}`);
  for (const side of ["Baseline", "Boosted"]) {
    const nodes = await nodesOf(treeOf(page, side));
    expect(nodes.filter((node) => node.followed)).toEqual(walk(nodes, rows[number - 1]));
  }
}

test("the strip shows the boosted splits of each tree, and a click chooses that tree", async ({
  page,
}) => {
  await growPeople(page, { Rounds: 6, Depth: 3 });
  const strip = page.getByRole("img", { name: /^All trees/ });
  const { x, y, width } = await strip.boundingBox();
  const counts = { Baseline: [], Boosted: [] };
  for (const tree of [5, 0, 1, 2, 3, 4]) {
    await page.mouse.click(x + (width * (tree + (tree % 2 ? 0.1 : 0.9))) / 6, y + 40);
    await showing(page, `Tree ${tree + 1}`);
    for (const [side, list] of Object.entries(counts)) {
      const splits = (await nodesOf(treeOf(page, side))).filter(({ open }) => open);
      const won = splits.filter(({ drawn }) => drawn[0] === "calls");
      expect(splits.filter(({ filled }) => filled)).toEqual(won);
      list[tree] = [won.length, splits.length];
    }
  }
  const tallest = Math.max(
    ...Object.values(counts)
      .flat()
      .map(([won, all]) => won / all),
  );
  expect(tallest).toBeGreaterThan(0);
  for (const [side, list] of Object.entries(counts)) {
    const total = (part) => list.reduce((sum, pair) => sum + pair[part], 0);
    await expect(strip).toContainText(`${side}: ${total(0)} of ${total(1)} splits`);
    const path = await strip.locator(`.${side.toLowerCase()}-side .bar`).getAttribute("d");
    const heights = Array.from(path.matchAll(/v-?([\d.]+)/g), (match) => match[1] / 26);
    expect(heights).toEqual(list.map(([won, all]) => expect.closeTo(won / all / tallest, 1.5)));
  }
});

test("play runs to the last tree, never asks for two at once, and stops when the view is left", async ({
  page,
}) => {
  await growPeople(page, { Rounds: 4, Depth: 2 });
  await button(page, "Play").click();
  await showing(page, "Tree 4");
  await expect(button(page, "Play")).toBeVisible();

  // The worker now hears nothing until it is let go, as if it were very slow.
  await page.clock.install();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    Worker.prototype.postMessage = function (...args) {
      window.held.push(() => post.apply(this, args));
    };
    window.letGo = () => {
      Worker.prototype.postMessage = post;
      for (const send of window.held) send();
    };
  });
  await button(page, "Play").click();
  await page.clock.runFor(10_000);
  expect(await page.evaluate(() => window.held.length)).toBe(1);
  expect((await stateOf(page)).view.tree).toBe(0);
  await expect(button(page, "Pause")).toBeVisible();

  await show(page, "Weights");
  await page.evaluate(() => window.letGo());
  await page.clock.runFor(10_000);
  await show(page, "Trees");
  await showing(page, "Tree 1");
  await expect(button(page, "Play")).toBeVisible();
});

test("a row's path is the one that its values take, through closed splits too", async ({
  page,
}) => {
  await growPeople(page, { Rounds: 3, Depth: 7 });
  await button(page, "Next tree").click();
  await showing(page, "Tree 2");
  await treeOf(page).getByRole("treeitem").first().press("Enter");
  await expect(treeOf(page).getByRole("treeitem")).toHaveCount(1);
  for (const row of [1, 2, 8, 57, 333, 600]) await checkPath(page, people, row, "Tree 2");

  await type(page, "Row", 601);
  expect((await stateOf(page)).view.row).toBe(599);
  await type(page, "Row", "");
  await showing(page, "Tree 2");
  await expect(page.locator(".followed")).toHaveCount(0);
});

test("any split closes and opens, by mouse and by keyboard", async ({ page }) => {
  await growPeople(page, { Rounds: 2, Depth: 3 });
  const tree = treeOf(page);
  const items = tree.getByRole("treeitem");
  const before = await nodesOf(tree);
  const below = before.slice(
    2,
    before.findLastIndex(({ level }) => level === 2),
  );
  await items.nth(1).locator(".name").click();
  await expect(items).toHaveCount(before.length - below.length);
  await expect(items.nth(1)).toContainText(`+ ${below.filter(({ open }) => !open).length} leaves`);
  await page.keyboard.press("ArrowRight");
  await expect(items).toHaveCount(before.length);

  await button(page, "Fit").focus();
  for (let stops = 0; stops < 2; stops++) await page.keyboard.press("Tab");
  await expect(items.first()).toBeFocused();
  const focusedAt = async () => (await tree.locator(":focus .box").boundingBox()).y;
  const rootAt = await focusedAt();
  await page.keyboard.press("ArrowUp");
  await expect(tree.locator(":focus")).toHaveAccessibleName(/^If no: Adds/);
  expect(await focusedAt()).toBeLessThan(rootAt);
  await page.keyboard.press("ArrowLeft");
  await expect(tree.locator(":focus")).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowLeft");
  await expect(items).toHaveCount(1);
  await page.keyboard.press("Space");
  expect(await nodesOf(tree)).toEqual(before);
});

test("a tree zooms about the pointer, pans by dragging, fits and saves", async ({ page }) => {
  await growPeople(page, { Rounds: 2 });
  const tree = treeOf(page);
  const root = tree.locator(".box").first();
  await root.scrollIntoViewIfNeeded();
  const { width } = await tree.boundingBox();
  await button(page, "Zoom in").click();
  await button(page, "Zoom in").click();
  await expect.poll(async () => (await tree.boundingBox()).width / width).toBeCloseTo(1.5625, 1);

  await root.scrollIntoViewIfNeeded();
  const start = await root.boundingBox();
  const [x, y] = [start.x + start.width - 20, start.y + start.height / 2];
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect(button(page, "195%")).toBeVisible();
  const zoomed = await root.boundingBox();
  expect(Math.abs(zoomed.x + zoomed.width - 25 - x)).toBeLessThan(3);
  expect(Math.abs(zoomed.y + zoomed.height / 2 - y)).toBeLessThan(3);

  await page.mouse.down();
  await page.mouse.move(x - 40, y + 30, { steps: 5 });
  await page.mouse.up();
  const dragged = await root.boundingBox();
  expect([zoomed.x - dragged.x, zoomed.y - dragged.y].map(Math.round)).toEqual([40, -30]);
  await expect(tree.getByRole("treeitem").first()).toHaveAttribute("aria-expanded", "true");

  await page.setViewportSize({ width: 360, height: 400 });
  await button(page, "Fit").click();
  const beyond = (pane) => [
    pane.scrollWidth - pane.clientWidth,
    pane.scrollHeight - pane.clientHeight,
  ];
  await expect.poll(() => page.locator(".pane").last().evaluate(beyond)).toEqual([0, 0]);
  expect((await tree.boundingBox()).height).toBeLessThan(400);

  const download = page.waitForEvent("download");
  await button(page, "Save chart as SVG").last().click();
  const saved = await readFile(await (await download).path(), "utf8");
  for (const { drawn } of await nodesOf(tree)) expect(saved).toContain(`>${drawn[0]}<`);
});

test("1,000 trees of depth 8 draw few elements, and no label touches another", async ({ page }) => {
  const file = numbers(1500, 4);
  await grow(page, file, "y", ["x3", 1], { Depth: 8, "Learning rate": 0.01, Rounds: 1000 });
  await page.getByRole("slider", { name: "Tree" }).press("End");
  await showing(page, "Tree 1,000");
  expect(await page.locator(".tree-strip *").count()).toBeLessThan(20);
  await page.getByRole("slider", { name: "Tree" }).press("Home");
  await showing(page, "Tree 1");
  const nodes = await nodesOf(treeOf(page));
  expect(nodes.length).toBeLessThanOrEqual(31);
  expect(nodes.some(({ open }) => open === "false")).toBe(true);

  await choose(page, "Levels", "6");
  await checkPath(page, csvParse(file), 700, "Tree 1");
  await expect(treeOf(page).locator(".leaf.followed")).toHaveAttribute("aria-level", "9");
  const boxes = await treeOf(page)
    .locator(".box")
    .evaluateAll((all) => all.map((box) => box.getBoundingClientRect().toJSON()));
  expect(boxes.length).toBeGreaterThan(nodes.length);
  const touch = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && touch(a, b)))).toEqual([]);
  await expectAccessible(page);
});
