// Two loopback origins: one publishes FeatureBoost, and the other is a blog that embeds it.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";

const types = { js: "text/javascript", csv: "text/csv", css: "text/css" };

/** `put(path, body, headers)` publishes a file and returns its address. */
export async function serve() {
  const files = new Map();
  const requested = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url);
    requested.push(path);
    const { body, headers } = files.get(path) ?? {};
    const type = types[path.split(".").at(-1)] ?? "text/html";
    const found = body !== undefined || path === "/favicon.ico";
    response.writeHead(found ? 200 : 404, { "content-type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    requested,
    put(path, body, headers = {}) {
      files.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function built(name) {
  return readFileSync(new URL(`../../dist/${name}`, import.meta.url));
}

export function post(body) {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A post</title><main><h1>A post</h1>${body}</main>`;
}

export const test = base.extend({
  offline: false,
  page: async ({ page }, use) => {
    const faults = [];
    page.context().on("weberror", (fault) => faults.push(fault.error().message));
    await use(page);
    expect(faults).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  home: async ({}, use) => {
    const home = await serve();
    const script = `<script src="${home.put("/featureboost.js", built("featureboost.js"))}"></script>`;
    await use({ ...home, script, page: home.put("/index.html", built("index.html")) });
    home.close();
  },
  blog: async ({ page, home }, use) => {
    const blog = await serve();
    const visit = (body, headers) => page.goto(blog.put("/post.html", post(body), headers));
    await use({ ...blog, visit, embed: (body, headers) => visit(home.script + body, headers) });
    blog.close();
  },
});

/** Runs in a page, before its scripts. */
export function recordEvents() {
  window.heard = { result: [], change: [] };
  for (const name of ["result", "change"]) {
    addEventListener(name, ({ detail }) => detail && window.heard[name].push(detail));
  }
}

/** The unrounded metrics and effects of the newest result in a page that records events. */
export async function lastResult(frame) {
  await expect(frame.locator(".results")).toHaveAttribute("aria-busy", "false");
  await frame.waitForFunction(() => window.heard.result.length > 0);
  return frame.evaluate(() => window.heard.result.at(-1));
}
