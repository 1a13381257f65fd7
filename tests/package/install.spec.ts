// Installs the package in an empty folder, and runs the manual's examples there.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { root } from "../../wasm/toolchain/shell.mjs";
import { examples } from "../support/manual.mjs";

// The folder is outside the repository, so that nothing resolves to the repository's own packages.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  app: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "featureboost-app-"));
    writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

function run(cwd, program, ...args) {
  const { npm_config_local_prefix, ...env } = process.env;
  try {
    return execFileSync(program, args, { cwd, env, encoding: "utf8" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

async function check(app, page) {
  expect(readdirSync(join(app, "node_modules")).filter((name) => name[0] !== ".")).toEqual([
    "featureboost",
  ]);
  const notices = join(app, "node_modules", "featureboost", "dist", "THIRD-PARTY-NOTICES.txt");
  expect(readFileSync(notices, "utf8")).toContain("Mozilla Public License");
  const files = {
    "fit.js": examples("docs/embedding.md", "js").join("\n"),
    "main.ts": examples("docs/embedding.md", "ts").join("\n"),
    "misuse.ts": `import { fit, readCsv } from "featureboost";
      // @ts-expect-error
      fit(await readCsv(""), { target: "y", model: "forest" });
      // @ts-expect-error
      document.createElement("feature-boost").open("loans.csv");`,
    "index.html": '<!doctype html><script type="module" src="main.ts"></script>',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app, name), text);

  expect(run(app, process.execPath, "fit.js")).toBe("2.2\n");
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  const strictly = "--noEmit --strict --checkJs --module nodenext --target es2022".split(" ");
  run(app, process.execPath, tsc, ...strictly, "fit.js", "main.ts", "misuse.ts");

  const loopback = { host: "127.0.0.1", port: 0 };
  const vite = {
    root: app,
    configFile: false,
    logLevel: "error",
    server: loopback,
    preview: loopback,
  };
  await build(vite);
  for (const start of [() => preview(vite), async () => (await createServer(vite)).listen()]) {
    const server = await start();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page.locator(".answer")).toContainText("rises from 0.200 to 2.20");
      await expect(page).toHaveTitle("Asked for 2");
    } finally {
      await server.close();
    }
  }
}

test("the tarball is small, and works in Node, TypeScript and Vite", async ({ app, page }) => {
  run(root, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", app);
  const tarball = readdirSync(app).find((name) => name.endsWith(".tgz"));
  expect(statSync(join(app, tarball)).size).toBeLessThan(1e6);
  run(app, "npm", "install", "--offline", "--no-audit", `./${tarball}`);
  await check(app, page);
});

test("a git URL builds itself once, and works likewise", async ({ app, page }) => {
  test.setTimeout(3600_000);
  const url = `git+${pathToFileURL(root).href.replace(/\/$/, "")}`;
  const log = run(app, "npm", "install", "--no-audit", "--foreground-scripts", url);
  expect(log.match(/featureboost\.js is .* gzipped/g)).toHaveLength(1);
  await check(app, page);
});
