// Times the page in Chromium: from opening to the first result, and from a slider to the redraw.

import { chromium } from "@playwright/test";
import { median, range } from "d3-array";
import { installChromium } from "../../wasm/toolchain/chromium.mjs";
import { numbers } from "../browser/files.mjs";

const pageUrl = new URL("../../dist/index.html", import.meta.url).href;
const moves = 15;
const openings = 5;

/** Runs in the page. `nextPaint()` gives the time at which the next result has been painted. */
function installClock() {
  window.nextPaint = () =>
    new Promise((resolve) => {
      const painted = () =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      document.addEventListener("result", painted, { once: true, capture: true });
    });
  window.firstPaint = window.nextPaint();
}

async function timeMove(slider, step) {
  const painted = window.nextPaint();
  const start = performance.now();
  slider.value = String(step * Number(slider.step));
  slider.dispatchEvent(new Event("input"));
  return (await painted) - start;
}

async function settle(page) {
  await page.locator(".results[aria-busy=false]").waitFor({ timeout: 120_000 });
}

async function medianMove(page) {
  await settle(page);
  const slider = page.locator(".lever [type=range]").first();
  const times = [];
  for (const step of range(1, moves + 1)) times.push(await slider.evaluate(timeMove, step));
  return median(times);
}

export async function run() {
  const browser = await chromium.launch({ executablePath: installChromium() });
  const report = (work, time) => console.log(`${work.padEnd(58)}${time.toFixed(0).padStart(6)} ms`);
  const open = async () => {
    const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
    await page.addInitScript(installClock);
    await page.goto(pageUrl);
    return { page, time: await page.evaluate(() => window.firstPaint) };
  };
  try {
    const times = [];
    while (times.length < openings) {
      const { page, time } = await open();
      times.push(time);
      await page.close();
    }
    report("Open to first result", median(times));

    const { page } = await open();
    const samples = page.getByLabel("Data set");
    for (const label of await samples.locator("option").allTextContents()) {
      await samples.selectOption({ label });
      report(`Slider to redraw: ${label}`, await medianMove(page));
    }
    for (const [rowCount, label] of [
      [10_000, "Gradient trees"],
      [100_000, "Least squares"],
    ]) {
      const buffer = Buffer.from(numbers(rowCount, 28));
      await page
        .getByLabel("Open a CSV")
        .setInputFiles({ name: "data.csv", mimeType: "text/csv", buffer });
      await settle(page);
      await page.getByLabel("Kind of model").selectOption({ label });
      const size = `${rowCount.toLocaleString("en-US")} x 28`;
      report(`Slider to redraw: ${label}, ${size}`, await medianMove(page));
    }
  } finally {
    await browser.close();
  }
}
