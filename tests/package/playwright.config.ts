import { defineConfig } from "@playwright/test";
import browserTests from "../browser/playwright.config.js";

export default defineConfig(browserTests, {
  outputDir: "../../build/package-tests",
  use: { offline: false },
});
