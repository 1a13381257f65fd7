import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { compare, readCsv } from "../../dist/index.js";
import { root } from "../../wasm/toolchain/shell.mjs";
import { customers } from "../browser/files.mjs";
import { engines, startBrowser } from "./webdriver.js";

const folder = join(root, "build", "engine-tests");
const csv = customers(600).replace("left", "churn");
const enter = "\uE007";

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 250 });

test.for(Object.keys(engines))(
  "%s runs the main job, a reload, a link, an embed and the tutorial, all from disk",
  async (name) => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "customers.csv"), csv);
    const { metrics } = await compare(await readCsv(csv), {
      target: "churn",
      boosts: { charges: 0.05 },
    });

    const command = await startBrowser(engines[name]);
    const script = (code) => command("execute/sync", { script: code, args: [] });
    const inside = (selector) =>
      `document.querySelector("feature-boost").shadowRoot.querySelector('${selector}')`;
    const shows = (selector, pattern) =>
      eventually(async () =>
        expect(await script(`return ${inside(selector)}.textContent`)).toMatch(pattern),
      );
    const find = (selector) =>
      eventually(async () => Object.values(await script(`return ${inside(selector)}`))[0]);
    // By keyboard, because WebKit's driver cannot click inside a shadow root.
    const type = async (selector, text) => {
      await find(selector);
      await script(`const field = ${inside(selector)}; field.focus(); field.select?.()`);
      const actions = [...text].flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      await command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    };

    await command("window/rect", { width: 1280, height: 1000 });
    await command("url", { url: pathToFileURL(join(root, "dist", "index.html")).href });
    await shows(".answer", /freshness/);
    await script(`
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("result", (event) => { window.metrics = event.detail.metrics; });`);

    await command(`element/${await find("[type=file]")}/value`, {
      text: join(folder, "customers.csv"),
    });
    await shows(".answer", /predicts churn/);
    await type('[aria-label="Boost charges, per unit"]', `0.05${enter}`);
    await shows(".answer", /charges now carries/);
    await eventually(async () => expect(await script("return metrics")).toEqual(metrics));

    for (const view of ["weights", "trees", "effect", "cost", "rows", "why", "data", "score"]) {
      await type(`#tab-${view}`, enter);
      await find(`#tab-${view}[aria-selected=true]`);
      await find("#view :is(svg, table, select)");
      writeFileSync(join(folder, `${name}-${view}.png`), await command("screenshot"), "base64");
    }
    expect.soft(await script("return faults")).toEqual([]);

    await command("refresh", {});
    await shows(".answer", /charges now carries/);

    await script(
      'document.getElementById("share").click(); document.getElementById("include").click()',
    );
    const link = await eventually(async () => {
      const text = await script('return document.getElementById("output").value');
      expect(text.length).toBeGreaterThan(csv.length / 4);
      return text;
    });
    await script("sessionStorage.clear()");
    await command("url", { url: "about:blank" });
    await command("url", { url: link });
    await shows(".answer", /charges now carries/);

    for (const [policy, selector, pattern] of [
      [
        "script-src file: 'wasm-unsafe-eval'; worker-src blob:; style-src 'none'",
        ".answer",
        /freshness/,
      ],
      ["script-src file:", ".error", /'wasm-unsafe-eval' to script-src, and blob: to worker-src/],
    ]) {
      const host = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">
        <script src="../../dist/featureboost.js"></script><feature-boost></feature-boost>`;
      const path = join(folder, `post${selector}.html`);
      writeFileSync(path, host);
      await command("url", { url: pathToFileURL(path).href });
      await shows(selector, pattern);
    }

    await command("url", { url: pathToFileURL(join(root, "dist", "tutorial.html")).href });
    await script(`const slider = document.querySelector("#line [type=range]");
      slider.value = 1;
      slider.dispatchEvent(new Event("input", { bubbles: true }));`);
    await eventually(async () =>
      expect(await script('return document.querySelector("#line .reading").textContent')).toContain(
        "0.4 + 1.2x",
      ),
    );
    for (const id of ["line", "adaboost", "swap"]) {
      await script(`document.getElementById("${id}").scrollIntoView({ behavior: "instant" })`);
      writeFileSync(join(folder, `${name}-${id}.png`), await command("screenshot"), "base64");
    }
  },
);
