// The page in Chromium: opening it, dragging a slider under each view, and a million rows.

import { appendFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { median, range } from "d3-array";
import { installChromium } from "../../wasm/toolchain/chromium.mjs";
import { generate } from "./generate.mjs";
import { duration, size, tabulate } from "./report.mjs";
import { scratchPath } from "./scratch.mjs";
import { settings } from "./settings.mjs";
import { choose, openFile, openTab, settle, timeSlider, watchWorkers } from "./tab.mjs";

/** No chart in these follows a boost. */
const stillViews = ["Data", "Use"];
const longTask = 0.05;

const marked = (text, met) => (met ? text : `**${text}**`);
const within = (seconds, limit) => marked(duration(seconds), seconds <= limit);
/** Chromium reports no task that is shorter. */
const taskCell = (seconds) => (seconds ? within(seconds, longTask) : `Under ${duration(longTask)}`);

function writeCsv(shape) {
  const { columns, trainingRows } = generate(shape);
  const lists = Object.values(columns);
  const line = (row) => `${lists.map((list) => Math.round(list[row] * 1e6) / 1e6)}\n`;
  const path = scratchPath("data.csv");
  const block = 10_000;
  writeFileSync(path, `${Object.keys(columns)}\n`);
  for (const first of range(0, trainingRows, block)) {
    appendFileSync(
      path,
      range(first, Math.min(first + block, trainingRows))
        .map(line)
        .join(""),
    );
  }
  return path;
}

async function withTab(browser, use) {
  const { page, seconds } = await openTab(browser);
  const result = await use(page, seconds);
  await page.close();
  return result;
}

async function measureOpening(browser) {
  const times = [];
  while (times.length < (settings.runs ?? 5)) times.push(await withTab(browser, (_, time) => time));
  return { Time: within(median(times), 0.5), Limit: duration(0.5) };
}

async function sliderCases(browser) {
  const labels = await withTab(browser, (page) =>
    page.getByLabel("Data set").locator("option").allTextContents(),
  );
  const samples = labels.map((label) => ({
    name: label.trim(),
    limit: 0.05,
    load: (page) => choose(page, "Data set", label.trim()),
  }));
  const files = [
    { model: "Least squares", rows: 100_000, y: "amount", limit: 0.1 },
    { model: "Logistic regression", rows: 100_000, limit: 0.1 },
    { model: "Gradient trees", rows: 10_000, limit: 0.25 },
  ].map(({ model, limit, ...shape }) => ({
    name: `${model}, ${size(shape.rows, 28)}`,
    limit,
    async load(page) {
      await openFile(page, writeCsv(shape));
      await choose(page, "Kind of model", model);
    },
  }));
  return [...samples, ...files];
}

async function measureSliders(page, { load, limit }) {
  await load(page);
  const cells = {};
  let longest = 0;
  for (const tab of await page.getByRole("tablist", { name: "Views" }).getByRole("tab").all()) {
    const view = await tab.innerText();
    if (stillViews.includes(view)) continue;
    await tab.click();
    await settle(page);
    const { seconds, longestTask } = await timeSlider(page);
    cells[view] = within(seconds, limit);
    longest = Math.max(longest, longestTask);
  }
  return { Limit: duration(limit), "Longest task": taskCell(longest), ...cells };
}

async function measureLarge(page, { rows }) {
  const memory = await watchWorkers(page);
  // Even a quick run needs enough rows to make the memory grow.
  const opened = await openFile(
    page,
    writeCsv({ rows, trainingRows: settings.quick ? 150_000 : rows }),
  );
  const moved = await timeSlider(page, 1);
  const bytes = await memory();
  return {
    Model: await page.getByLabel("Kind of model").inputValue(),
    "To the first result": duration(opened.seconds),
    "A slider": duration(moved.seconds),
    "Longest task": taskCell(Math.max(opened.longestTask, moved.longestTask)),
    "WASM memory": marked(`${Math.round(bytes / 1e6)} MB`, bytes < 1e9),
    Limit: "1 GB",
  };
}

export async function run() {
  const browser = await chromium.launch({ executablePath: installChromium() });
  const inTab = (measure) => (each) => withTab(browser, (page) => measure(page, each));
  try {
    return (
      (await tabulate(
        "Opening the page",
        `The median in new tabs of Chromium ${browser.version()}, from the navigation to the paint. Each tab has first been idle for a second. Bold is over its limit.`,
        [{ name: "Opening, to the first result" }],
        () => measureOpening(browser),
      )) +
      (await tabulate(
        "From a slider to the redrawn chart",
        "Medians under each view that the model has, once the view has finished its first drawing. " +
          "The longest task is the main thread's during those moves, and its limit is 50 ms.",
        await sliderCases(browser),
        inTab(measureSliders),
      )) +
      (await tabulate(
        "A large file in the page",
        "A CSV file of six decimals is read, trained on and drawn, and then a slider moves once. " +
          "WASM memory never shrinks, so the figure is its peak.",
        [{ name: `Large file, ${size(1_000_000, 28)}`, rows: 1_000_000 }],
        inTab(measureLarge),
      ))
    );
  } finally {
    await browser.close();
  }
}
