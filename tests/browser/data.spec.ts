import { expect } from "@playwright/test";
import { customers, numbers } from "./files.mjs";
import { boost, choose, shift, show, stateOf, test, upload } from "./workbench.js";

const lines = (header, row) => [header, ...Array.from({ length: 40 }, (_, i) => row(i))].join("\n");

test("a file can be dropped, and cells can be pasted", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, customers(200));
  await page.locator(".frame").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("button", { name: "200 rows × 6 columns" })).toBeVisible();

  await page.getByRole("button", { name: "Paste" }).click();
  await page.getByLabel("CSV text").fill(lines("price\tarea", (i) => `${3 * i}\t${i}`));
  await page.getByRole("button", { name: "Use this data" }).click();
  await expect(page.locator(".answer")).toContainText("The baseline predicts price");
});

test("a column's type and role can be changed, and other boosts survive", async ({ page }) => {
  await upload(page, "customers.csv", customers());
  await choose(page, "Predict", "left");
  await boost(page, "charges", 0.01);
  await boost(page, "calls", 0.2);
  await show(page, "Data");
  await expect(page.getByLabel("Role of id").locator(":checked")).toHaveText("Ignored");
  await expect(page.getByRole("row", { name: /^tenure/ }).locator(".strip-ends")).toHaveText(
    /0\s*to\s*71/,
  );

  await choose(page, "Type of calls", "Category");
  await expect(page.getByRole("slider", { name: "Boost calls = 3" })).toBeAttached();
  await choose(page, "Role of tenure", "Ignored");
  await expect(page.getByRole("slider", { name: "Boost tenure" })).toHaveCount(0);
  expect((await stateOf(page)).settings.boosts).toEqual([{ feature: "charges", strength: 0.01 }]);
});

test("what was guessed is shown and can be changed", async ({ page }) => {
  await upload(
    page,
    "prices.csv",
    lines("area;price", (i) => `${i === 3 ? -200 : `${i},5`};${2 * i}`),
  );
  await show(page, "Data");
  await expect(page.getByLabel("Delimiter").locator(":checked")).toHaveText("Semicolon (guessed)");
  await expect(page.getByLabel("Decimal mark").locator(":checked")).toHaveText("Comma (guessed)");
  await page.getByLabel("Also missing").fill("-200");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("row", { name: /^area/ }).locator(".missing")).toHaveText("1");
});

test("a file that is not UTF-8 keeps the previous work, and reads once its encoding is chosen", async ({
  page,
}) => {
  const answer = await page.locator(".answer").innerText();
  // 面積 and 價格 in Big5.
  const header = Buffer.from("adb1bf6e2cbbf9aee6", "hex");
  await upload(
    page,
    "big5.csv",
    Buffer.concat([header, Buffer.from(lines("", (i) => `${i},${3 * i}`))]),
  );
  const data = page.getByRole("region", { name: "Data" });
  await expect(data.getByRole("alert")).toContainText(/encoding/i);
  await expect(data.locator("pre")).toContainText("�");
  await expect(page.locator(".answer")).toHaveText(answer);
  await boost(page, "freshness", 3);
  await expect(page.locator(".answer")).not.toHaveText(answer);

  await choose(page, "Encoding", "Big5 (繁體中文)");
  await expect(page.locator(".answer")).toContainText("The baseline predicts 價格");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("names that look like markup, formulas or prototypes stay text", async ({ page }) => {
  const names = ["<b>", "</script>", "=1+1", "__proto__"];
  const row = (i) => [i % 7, i % 5, i % 3, (i * i) % 11, (i % 7) + ((i * i) % 11) * 2];
  await upload(page, "names.csv", lines(`${names},y`, row));
  await choose(page, "Kind of model", "Least squares");
  await page.getByRole("button", { name: "Raw" }).click();
  await boost(page, "__proto__", 1);
  await boost(page, "<b>", -3);
  expect(await shift(page, "__proto__")).toEqual([2, 3]);
  expect(await shift(page, "<b>")).toEqual([1, -2]);
  await expect(page.getByRole("rowheader", { name: "</script>" })).toBeVisible();
});

test("one of 300 features can be found and boosted", async ({ page }) => {
  await upload(page, "wide.csv", numbers(400, 300));
  await page.getByRole("searchbox").fill("x287");
  await boost(page, "x287", 1);
  await expect(page.locator(".shifts tbody th").first()).toHaveText("x287");
});

test("reading a large file shows progress, and cancelling keeps the previous work", async ({
  page,
}) => {
  await page.locator(".frame").evaluate(
    (frame, text) => {
      const [header, ...rows] = text.split("\n");
      const block = new Blob([rows.join("\n"), "\n"]);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([header, "\n", ...Array(360).fill(block)], "large.csv"));
      frame.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    numbers(10_000, 20),
  );
  await expect(page.getByRole("progressbar", { name: "Reading large.csv" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await boost(page, "authority", 2);
  await expect(page.locator(".answer")).toContainText("freshness and authority");
});

test("when memory runs out the page says so, and then works", async ({ page }) => {
  // The worker's memory refuses to grow, as it does in a browser that has none left.
  await page.workers()[0].evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("Unable to grow instance memory");
    };
  });
  await upload(page, "large.csv", numbers(200_000, 28));
  await expect(page.getByRole("alert")).toContainText("memory");
  await choose(page, "Data set", "Loan defaults (synthetic)");
  await expect(page.locator(".answer")).toContainText("The weight of late_payments rises");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a target that cannot be predicted is reported beside it, and undo brings the work back", async ({
  page,
}) => {
  await upload(page, "customers.csv", customers());
  await boost(page, "tenure", 0.1);
  await choose(page, "Predict", "id");
  await expect(page.getByRole("region", { name: "Data" }).getByRole("alert")).toContainText('"id"');
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByLabel("Boost tenure, per unit")).toHaveValue("0.1");
});

test("a type that a column cannot have is refused in that column's row", async ({ page }) => {
  await show(page, "Data");
  await choose(page, "Type of format", "Number");
  await expect(page.locator(".columns").getByRole("alert")).toContainText('"format"');
  await expect(page.getByLabel("Type of format").locator(":checked")).toHaveText("Category");
});
