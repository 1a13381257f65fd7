import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { customers, numbers } from "./files.mjs";
import { built, lastResult, recordEvents, test } from "./hosts.js";
import { boost, choose, show, stateOf, upload } from "./workbench.js";

// U+0092 is what a curly quote becomes in a file that was once converted wrongly.
const feature = "月費 </script>'\"&amp;\u0092";
const fileName = "客戶 #1 <b>.csv";
const csv = customers(300)
  .replace("left", "churn")
  .replace("charges", `"${feature.replace('"', '""')}"`);

/** A link's parts, by Node's zlib rather than the page's own code. */
const packed = (text) => deflateSync(text).toString("base64url");
const unpacked = (link) => String(inflateSync(Buffer.from(link.split("state=")[1], "base64url")));

test.beforeEach(({ context }) => context.addInitScript(recordEvents));

/** As a European spreadsheet writes it: Windows-1252, with semicolons and decimal commas. */
const europeanFeature = "coût </script><!--";
const european = Buffer.from(
  customers(300)
    .replaceAll(",", ";")
    .replaceAll(".", ",")
    .replace("left", "churn")
    .replace("charges", europeanFeature),
  "latin1",
);

async function work(page, home, content = csv, lever = feature) {
  await page.goto(home.page);
  await upload(page, fileName, content);
  if (content === european) await choose(page, "Encoding", "Western (1252)");
  await expect(page.locator(".answer")).toContainText("predicts churn");
  await boost(page, lever, 0.02);
  await show(page, "Effect");
  return lastResult(page);
}

async function share(page, kind, withData) {
  const dialog = page.getByRole("dialog");
  if (!(await dialog.isVisible()))
    await page.getByRole("button", { name: "Share", exact: true }).click();
  await dialog.getByRole("radio", { name: kind }).check();
  if (withData !== undefined) await dialog.getByRole("checkbox").setChecked(withData);
  await expect(dialog.getByLabel("Text to copy")).not.toHaveValue("");
  return dialog.getByLabel("Text to copy").inputValue();
}

async function saveOffline(page, path) {
  if (!(await page.getByRole("dialog").isVisible())) await share(page, "Link");
  await page.getByRole("radio", { name: "Offline file" }).check();
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: "Download" }).click();
  await (await download).saveAs(path);
  return pathToFileURL(path).href;
}

function resolved(frame) {
  return frame.locator("feature-boost").evaluate((element) => element.resolvedState);
}

for (const [content, lever, reading] of [
  [csv, feature, { encoding: "utf-8", delimiter: ",", decimal: "." }],
  [european, europeanFeature, { encoding: "windows-1252", delimiter: ";", decimal: "," }],
]) {
  test(`each form of sharing restores the same state and numbers, in ${reading.encoding}`, async ({
    page,
    context,
    home,
    blog,
  }, info) => {
    const result = await work(page, home, content, lever);
    const state = await resolved(page);
    expect(state.settings).toMatchObject({
      options: {
        model: "gradient-trees",
        rounds: 100,
        depth: 4,
        positive: "Yes",
        holdout: 0.25,
        seed: 0,
      },
      ignored: ["id"],
    });
    expect(state.data.reading).toMatchObject({ ...reading, header: true });
    const isSame = async (frame) => {
      expect(await lastResult(frame)).toEqual(result);
      expect(await stateOf(frame)).toEqual(state);
    };

    const link = await share(page, "Link", true);
    expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
    const iframe = await share(page, "Iframe", true);
    const elements = [await share(page, "Element", true), await share(page, "Element", false)];
    const offline = await saveOffline(page, info.outputPath("offline.html"));

    blog.put(`/${fileName}`, content);
    for (const element of elements) {
      await blog.visit(element);
      await isSame(page);
    }
    await blog.visit(iframe);
    await isSame(await (await page.locator("iframe").elementHandle()).contentFrame());
    await page.close();

    const reader = await context.newPage();
    await reader.goto(link);
    await isSame(reader);

    const requests = [];
    context.on("request", (request) => requests.push(request.url()));
    await reader.goto(offline);
    await isSame(reader);
    expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([offline]);

    // Its reader changes it, and passes it on.
    await boost(reader, lever, 0.04);
    const changed = await lastResult(reader);
    expect(changed.effects[0].asked).toBe(0.04);
    await reader.goto(await saveOffline(reader, info.outputPath("again.html")));
    expect(await lastResult(reader)).toEqual(changed);
  });
}

test("a link holds no data unless asked, and asks for the file instead", async ({
  page,
  context,
  home,
}) => {
  const result = await work(page, home);
  const link = await share(page, "Link");
  expect(unpacked(link)).toMatch(/^\{.*\}\n$/);
  await page.close();

  const reader = await context.newPage();
  await reader.goto(link);
  const prompt = reader.getByRole("heading", { name: `Open ${fileName} to go on` });
  await expect(prompt).toBeVisible();
  const give = (text) =>
    reader
      .getByLabel("Open a CSV")
      .setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await give("a,b\n1,2\n");
  await expect(reader.getByRole("alert")).toContainText("tenure");
  await give(csv);
  expect(await lastResult(reader)).toEqual(result);
  await expect(reader.getByText("another size")).toHaveCount(0);

  await reader.goto("about:blank");
  await reader.goto(link);
  await give(csv.slice(0, csv.lastIndexOf("\n")));
  await expect(reader.getByText("another size")).toBeVisible();
});

test("a reload keeps the work, and so does a link that cannot be opened", async ({
  page,
  home,
}) => {
  const result = await work(page, home);
  const state = await stateOf(page);
  const link = await share(page, "Link", true);
  const at = link.length - 400;
  const bad = [
    [link.slice(0, -10), /damaged or cut short/],
    [link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1), /damaged/],
    [`${home.page}#state=%%%`, /damaged/],
    [`${home.page}#state=${packed('{"version":1}\n')}`, /not valid at data/],
    [`${home.page}#state=${packed('{"version":2}\n')}`, /newer FeatureBoost/],
    [`${home.page}#state=${packed(Buffer.alloc(60e6))}`, /limit of 20 MB/],
    [`${home.page}#state=${"A".repeat(500_001)}`, /longer than 500,000/],
  ];
  await page.keyboard.press("Escape");
  for (const [url, message] of bad) {
    await page.goto(url);
    await expect(page.getByRole("alert")).toHaveText(message);
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("This link could not be opened");
  expect(await lastResult(page)).toEqual(result);
  expect(await stateOf(page)).toEqual(state);

  // Work done after opening a link outlasts it.
  await page.goto(link);
  await expect.poll(() => page.url()).toBe(home.page);
  await choose(page, "Data set", "A straight line (synthetic)");
  await page.reload();
  await expect(page.locator(".answer")).toContainText("rises from 0.200 to 2.20");
});

test("data too large for a link is refused, with the way out", async ({ page, home }) => {
  await page.goto(home.page);
  await upload(page, "large.csv", numbers(20_000, 9));
  await expect(page.locator(".answer")).toContainText("predicts y");
  await share(page, "Link");
  await page.getByRole("dialog").getByRole("checkbox").check();
  await expect(page.getByRole("alert")).toContainText("too large for a link");
  await expect(page.getByRole("button", { name: "Copy" })).toBeDisabled();
});

// People have published these. Every later release must open them: never write them again.
test.describe("version 1", () => {
  const { sample, file } = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url)));

  test("a link opens", async ({ page, home }) => {
    await page.goto(`${home.page}#state=${sample}`);
    await expect(page.locator(".answer")).toContainText("rises from 0.200 to 3.20");
  });

  test("an offline file's work opens", async ({ page }, info) => {
    const empty = '<script id="work" type="text/plain">';
    writeFileSync(
      info.outputPath("old.html"),
      String(built("index.html")).replace(empty, empty + file),
    );
    await page.goto(pathToFileURL(info.outputPath("old.html")).href);
    // Its file is price = 10 + 1.5 area, with decimal commas.
    await expect(page.locator(".answer")).toContainText("rises from 1.50 to 2.00");
  });
});
