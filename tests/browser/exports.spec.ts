import { readFile, writeFile } from "node:fs/promises";
import { expect, test as plainTest } from "@playwright/test";
import { loadModel, readCsv, toPython, toSql, toXGBoost } from "../../dist/index.js";
import { boost, choose, chooseFile, downloaded, pageUrl, show, test, upload } from "./workbench.js";

const rows = (line) => Array.from({ length: 80 }, (_, i) => line(i)).join("\n");

test("each export is of the model on show, and the script knows how the file is written", async ({
  page,
}) => {
  const file = `x;z;y\n${rows((i) => `${i % 9},5;${i % 4};${(i * i) % 13}`)}`;
  await upload(page, "sales.csv", file);
  await boost(page, "x", 2);
  await show(page, "Use");
  const model = await loadModel(await downloaded(page, "Model JSON"));
  expect(model.options.boosts).toEqual({ x: 2 });
  const { dialect } = await readCsv(file);
  expect(await downloaded(page, "SQL")).toBe(toSql(model));
  expect(await downloaded(page, "XGBoost")).toBe(toXGBoost(model));
  expect(await downloaded(page, /^\s*Python\s*$/)).toBe(toPython(model, { dialect }));
  expect(await downloaded(page, "Python for Dask")).toBe(
    toPython(model, { dialect, engine: "dask" }),
  );
});

test("a sample can be saved for the script, and SQL scores every class", async ({ page }) => {
  await choose(page, "Data set", "Penguin species");
  await show(page, "Use");
  expect((await readCsv(await downloaded(page, "Sample CSV"))).rowCount).toBe(344);
  expect((await downloaded(page, "SQL")).match(/(?<= AS ).*"/g)).toEqual([
    '"score_Adelie"',
    '"score_Chinstrap"',
    '"score_Gentoo"',
  ]);
});

test("exports that cannot hold a model say why", async ({ page }) => {
  const button = (name) => page.getByRole("button", { name });
  await upload(page, "stamps.csv", `x,y\n${rows((i) => `${1e12 + (i % 8)},${(i % 8) + (i % 3)}`)}`);
  await show(page, "Use");
  await button("XGBoost").click();
  await expect(page.getByRole("alert")).toContainText('"x" as float32');
  const trees = await downloaded(page, "Model JSON");

  await choose(page, "Kind of model", "Least squares");
  await expect(button("XGBoost")).toBeDisabled();
  await expect(button("XGBoost")).toHaveAccessibleDescription(/this model is linear/);
  await expect(button("Python for Dask")).toHaveAccessibleDescription(/Only gradient trees/);

  await chooseFile(page, "Open a saved model", "trees.json", trees);
  await expect(button("Python for Dask")).toBeEnabled();
});

async function savedChart(page, format) {
  const download = page.waitForEvent("download");
  await page
    .getByRole("button", { name: `Save chart as ${format}` })
    .first()
    .click();
  return readFile(await (await download).path());
}

/** Opens a picture in a page of its own. Returns its width, its corner and its share of some colours. */
async function coloursOf(page, bytes, type, colours) {
  const viewer = await page.context().browser().newPage();
  const seen = await viewer.evaluate(
    async ([src, colours]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
      const code = ([red, green, blue]) =>
        new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
      const counts = colours
        .map(code)
        .map((colour) => pixels.filter((pixel) => pixel === colour).length);
      return { width: image.width, shares: counts.map((count) => count / pixels.length) };
    },
    [`data:${type};base64,${bytes.toString("base64")}`, colours],
  );
  await viewer.close();
  return seen;
}

// The surface, the baseline and the boosted model.
const themes = {
  light: [
    [255, 255, 255],
    [59, 111, 182],
    [232, 89, 12],
  ],
  dark: [
    [27, 30, 36],
    [118, 167, 236],
    [255, 138, 61],
  ],
};

async function expectBothPictures(page, theme) {
  const svg = await coloursOf(page, await savedChart(page, "SVG"), "image/svg+xml", themes[theme]);
  const png = await coloursOf(page, await savedChart(page, "PNG"), "image/png", themes[theme]);
  expect(Math.abs(png.width - 2 * svg.width)).toBeLessThanOrEqual(2);
  for (const {
    shares: [surface, baseline, boosted],
  } of [svg, png]) {
    expect(surface).toBeGreaterThan(0.5);
    expect(Math.min(baseline, boosted)).toBeGreaterThan(1e-4);
  }
}

for (const theme of Object.keys(themes)) {
  test(`a chart saved in the ${theme} theme has its colours`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: theme });
    await show(page, "Weights");
    await expectBothPictures(page, theme);
  });
}

test("a saved SVG holds the chart's words as text, and no controls", async ({ page }) => {
  const name = "</text><b>年齡&";
  const long = "a very long name ".repeat(8).trim();
  await upload(
    page,
    "odd.csv",
    `${name},${long},y\n${rows((i) => `${i % 9},${i % 4},${(i * i) % 13}`)}`,
  );
  await choose(page, "Kind of model", "Least squares");
  await show(page, "Weights");
  const title = await page.locator(".view-heading h2").first().innerText();
  const { tags, words } = await page.evaluate(
    (text) => {
      const all = [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("*")];
      return {
        tags: all.map((element) => element.tagName),
        words: all
          .filter((element) => element.matches("text"))
          .map((element) => element.textContent),
      };
    },
    String(await savedChart(page, "SVG")),
  );
  expect(["svg", "title", "g", "clipPath", "path", "text"]).toEqual(expect.arrayContaining(tags));
  expect(words).toEqual(
    expect.arrayContaining([title, "Baseline", name, expect.stringMatching(/^a very long .*…$/)]),
  );
  expect(words).not.toContain("PNG");
  expect(words).not.toContain("Raw");
});

plainTest(
  "charts are saved under a policy that allows no images or inline styles",
  async ({ page }, info) => {
    const policy = "default-src 'none'; script-src file: 'wasm-unsafe-eval'; worker-src blob:";
    const host = info.outputPath("host.html");
    await writeFile(
      host,
      `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}">
    <script src="${new URL("featureboost.js", pageUrl)}"></script><feature-boost></feature-boost>`,
    );
    await page.goto(`file://${host}`);
    await show(page, "Weights");
    await expectBothPictures(page, "light");
  },
);
