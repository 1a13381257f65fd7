import { defineConfig } from "@playwright/test";
import { installChromium } from "../../wasm/toolchain/chromium.mjs";

export default defineConfig({
  outputDir: "../../build/browser-tests",
  reporter: "list",
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    offline: true,
    viewport: { width: 1360, height: 900 },
    launchOptions: { executablePath: installChromium() },
  },
});
