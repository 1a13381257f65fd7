import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { aptInstall, hasApt } from "./apt.mjs";
import { findProgram, run } from "./shell.mjs";

/**
 * The path of a Chromium for tests and screenshots. Installs one where none is found.
 * @returns {string}
 */
export function installChromium() {
  const found = process.env.CHROMIUM ?? findProgram("chromium", "google-chrome");
  if (found) return found;
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  // Ubuntu has apt too, but no Chromium package outside Snap.
  if (hasApt && !existsSync("/etc/lsb-release")) aptInstall(["chromium"]);
  else run("npx", ["playwright", "install", "--with-deps", "chromium"]);
  return findProgram("chromium") ?? chromium.executablePath();
}
