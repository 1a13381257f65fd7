// Drives the built page in a Chromium tab. Clocks run inside the page, and stop at the paint.

import { median } from "d3-array";
import { settings } from "./settings.mjs";

const pageUrl = new URL("../../dist/index.html", import.meta.url).href;

/** Runs in the page, before its own scripts. */
function installProbes() {
  window.nextPaint = () =>
    new Promise((resolve) => {
      const painted = () =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      document.addEventListener("result", painted, { once: true, capture: true });
    });
  window.firstPaint = window.nextPaint();

  const longTasks = [];
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  window.longestTaskSince = (start) =>
    [...longTasks, ...observer.takeRecords()]
      .filter(({ startTime, duration }) => startTime + duration > start)
      .reduce((longest, { duration }) => Math.max(longest, duration), 0);

  // A busy worker keeps reporting its progress.
  window.heardAt = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", () => {
        window.heardAt = performance.now();
      });
    }
  };
}

/** A new tab with no earlier work, and the seconds until its first result. */
export async function openTab(browser) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(installProbes);
  // Starting a tab, and closing the last one, keeps every core busy for a moment.
  await page.waitForTimeout(1000);
  await page.goto(pageUrl);
  return { page, seconds: (await page.evaluate(() => window.firstPaint)) / 1000 };
}

/** Waits for training, and for what follows it unasked, such as the curve of costs. */
export async function settle(page) {
  await page.locator(".results[aria-busy=false]").waitFor();
  const since = await page.evaluate(() => performance.now());
  await page.waitForFunction((from) => performance.now() - Math.max(from, heardAt) > 250, since);
  const failure = await page.getByRole("alert").filter({ visible: true }).allInnerTexts();
  if (failure.join("").trim()) throw new Error(`The page says: ${failure.join(" ")}`);
}

export async function choose(page, label, option) {
  await page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
  await settle(page);
}

/** The seconds from choosing a file to its first result, and the longest task's. */
export async function openFile(page, path) {
  const input = page.getByLabel("Open a CSV");
  await input.evaluate((element) => {
    const time = async () => {
      const start = performance.now();
      const seconds = ((await nextPaint()) - start) / 1000;
      window.opened = { seconds, longestTask: longestTaskSince(start) / 1000 };
    };
    element.addEventListener("input", time, { once: true });
  });
  await input.setInputFiles(path);
  await settle(page);
  return (await page.waitForFunction(() => window.opened)).jsonValue();
}

/** Runs in the page. Each move is to a new value, up to half the slider's reach. */
async function drag(slider, count) {
  const began = performance.now();
  const times = [];
  for (let notch = 1; times.length < count; notch++) {
    const before = slider.value;
    slider.value = String((Number(slider.max) * (notch % 25)) / 50);
    if (slider.value === before) continue;
    const painted = nextPaint();
    const start = performance.now();
    slider.dispatchEvent(new Event("input"));
    times.push((await painted) - start);
  }
  return { times, longest: longestTaskSince(began) };
}

/** The median seconds from a move of the first slider to the redraw, and the longest task's. */
export async function timeSlider(page, moves = settings.runs ?? 11) {
  const { times, longest } = await page
    .locator(".lever [type=range]")
    .first()
    .evaluate(drag, moves);
  return { seconds: median(times) / 1000, longestTask: longest / 1000 };
}

/** Runs in a worker. The core takes a new view of its memory each time that it grows. */
function noteMemory() {
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() {
      const buffer = get.call(this);
      self.wasmBytes = buffer.byteLength;
      return buffer;
    },
  });
}

/** Returns a function that gives the bytes of WASM memory in the workers that have since grown. */
export async function watchWorkers(page) {
  page.on("worker", (worker) => worker.evaluate(noteMemory));
  for (const worker of page.workers()) await worker.evaluate(noteMemory);
  return async () => {
    let total = 0;
    for (const worker of page.workers()) total += await worker.evaluate(() => self.wasmBytes ?? 0);
    if (total === 0) throw new Error("No worker's memory was seen to grow.");
    return total;
  };
}
