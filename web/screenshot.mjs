// Takes the README's picture of the built page.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { installChromium } from "../wasm/toolchain/chromium.mjs";
import { root } from "../wasm/toolchain/shell.mjs";

const browser = await chromium.launch({ executablePath: installChromium() });
const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
await page.goto(pathToFileURL(join(root, "dist", "index.html")).href);
await page.locator(".shifts").waitFor();
await page.screenshot({ path: join(root, "docs", "screenshot.png") });
await browser.close();
