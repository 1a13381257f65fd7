import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { compare, readCsv } from "../../dist/index.js";
import { customers, numbers } from "./files.mjs";
import { built, lastResult, post, recordEvents, test } from "./hosts.js";
import { boost, chooseFile } from "./workbench.js";

const line = (more = "") =>
  `<feature-boost sample="line" show="boosts answer" ${more}></feature-boost>`;
const rises = (to) => `rises from 0.200 to ${to}`;
const setBoost = async (element, strength) => {
  await element.getByLabel("Boost x, per unit").fill(String(strength));
  await element.getByLabel("Boost x, per unit").press("Enter");
};

test("the script is at most 400 KB gzipped", () => {
  expect(gzipSync(built("featureboost.js")).length).toBeLessThanOrEqual(400_000);
});

test("attributes give the numbers that the API gives for the same options", async ({
  page,
  blog,
}) => {
  const csv = customers().replaceAll(",", ";");
  blog.put("/customers.csv", csv);
  await page.addInitScript(recordEvents);
  await blog.embed(`
    <feature-boost src="customers.csv" target="left" model="gradient-trees" show="boosts weights"
      options='{"depth": 2, "rounds": 20}' monotone='{"tenure": -1}' ignore='["charges"]'
      reading='{"delimiter": ";", "types": {"calls": "category"}}'
      boosts='{"tenure": -0.01, "plan": {"yearly": 0.5}}'></feature-boost>`);
  const { metrics, effects } = await compare(await readCsv(csv, { types: { calls: "category" } }), {
    target: "left",
    depth: 2,
    rounds: 20,
    monotone: { tenure: -1 },
    features: ["tenure", "plan", "calls"],
    boosts: { tenure: -0.01, plan: { yearly: 0.5 } },
  });
  expect(await lastResult(page)).toEqual({ metrics, effects });
  await expect(page.getByRole("heading", { name: "Boosts" })).toBeVisible();
  await expect(page.getByRole("heading", { name: /^(Data|Model)$/ })).toHaveCount(0);
  await expect(page.locator(".answer")).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page
    .locator("feature-boost")
    .evaluate((element) => element.setAttribute("boosts", '{"tenure": -0.02}'));
  await expect.poll(async () => (await lastResult(page)).effects[0].asked).toBe(-0.02);
  expect(blog.requested.filter((path) => path.endsWith(".csv"))).toHaveLength(1);
});

test("inline data runs from disk with no request, and leaves the address and storage alone", async ({
  page,
}, info) => {
  const rows = Array.from({ length: 20 }, (_, x) => `      ${x},${(0.4 + 0.2 * x).toFixed(1)}`);
  writeFileSync(info.outputPath("featureboost.js"), built("featureboost.js"));
  writeFileSync(
    info.outputPath("post.html"),
    post(`<script src="featureboost.js"></script>
    <feature-boost loading="eager" model="least-squares" boosts='{"x": 2}'><script type="text/csv">
      x,y\n${rows.join("\n")}
    </script></feature-boost>`),
  );
  const url = pathToFileURL(info.outputPath("post.html")).href;
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.addInitScript(recordEvents);
  await page.goto(url);
  expect((await lastResult(page)).effects[0].delivered).toBeCloseTo(2, 9);
  await expect(page.getByRole("button", { name: "20 rows × 2 columns" })).toBeVisible();
  expect(await page.evaluate(() => window.heard.change)).toEqual([]);

  await boost(page, "x", 3);
  const { change } = await page.evaluate(() => window.heard);
  expect(change.at(-1).settings.boosts).toEqual([{ feature: "x", strength: 3 }]);
  expect(requests.filter((address) => !address.startsWith("blob:"))).toEqual([
    url,
    new URL("featureboost.js", url).href,
  ]);
  expect(
    await page.evaluate(async () => [
      location.href,
      history.state,
      localStorage.length,
      sessionStorage.length,
      await indexedDB.databases(),
    ]),
  ).toEqual([url, null, 0, 0, []]);
});

test("each bad attribute is named in the element, until it is corrected", async ({
  page,
  blog,
}) => {
  const cases = [
    ['sample="lone"', /sample attribute has "lone".*loans/],
    ['show="boosts wieghts"', /show attribute has "wieghts".*weights/],
    ['theme="pink"', /theme attribute.*light, dark/],
    ['boosts="{x: 2}"', /boosts attribute must be JSON, such as/],
    ['boosts="2"', /boosts attribute must be JSON/],
    [`boosts='{"x": "2"}'`, /boosts attribute.*Expected number/],
    [`state='{"version": 1}'`, /state is not valid at data/],
    ['src="a.csv" sample="line"', /one way only/],
    ['src="absent.csv"', /Could not fetch absent.csv.*404/],
    ['src="empty.csv"', /empty/],
    ['src="data.csv" target="tenur" show="answer"', /"tenur".*Did you mean "tenure"/],
    ['sample="line" model="forest" show="weights"', /forest/],
    [`sample="line" options='{"dept": 2}' show="weights"`, /dept.*Did you mean "depth"/],
    [`sample="line" boosts='{"z": 2}' show="weights"`, /"z"/],
  ];
  blog.put("/empty.csv", "");
  blog.put("/data.csv", customers(100));
  await blog.embed(
    cases.map(([given]) => `<feature-boost loading="eager" ${given}></feature-boost>`).join(""),
  );
  const elements = page.locator("feature-boost");
  for (const [index, [, message]] of cases.entries()) {
    await expect(elements.nth(index).getByRole("alert")).toHaveText(message);
  }
  await elements.first().evaluate((element) => element.setAttribute("sample", "line"));
  await expect(elements.first().locator(".answer")).toContainText(rises("2.20"));
});

test("a result is drawn once, and nothing is drawn before its controls are known", async ({
  page,
  blog,
}) => {
  await blog.embed("");
  const log = await page.evaluate(async (markup) => {
    // Slow work would draw its progress too.
    window.setTimeout = () => 0;
    const { prototype } = customElements.get("feature-boost-results");
    const { render } = prototype;
    const log = [];
    prototype.render = function () {
      log.push(this.session.report ? "result" : this.session.plan ? "plan" : "nothing");
      return render.call(this);
    };
    document.body.innerHTML = markup;
    await new Promise((heard) => addEventListener("result", heard));
    await new Promise(requestAnimationFrame);
    return log;
  }, line());
  expect(log).toEqual(["plan", "result"]);
});

test("nothing is fetched or trained until the element is scrolled to", async ({ page, blog }) => {
  blog.put("/data.csv", customers(200));
  await blog.embed(
    '<div style="height: 4000px"></div><feature-boost src="data.csv"></feature-boost>',
  );
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  expect(blog.requested).not.toContain("/data.csv");
  await expect(page.getByRole("status")).toHaveText("Loading…");
  await page.locator("feature-boost").scrollIntoViewIfNeeded();
  await expect(page.locator(".answer")).toContainText("The baseline predicts");
});

test("it runs in a sandbox, as an element and as an iframe", async ({ page, blog, home }) => {
  blog.put("/inner.html", post(home.script + line()));
  await blog.visit(
    ["inner.html", `${home.page}#show=answer`]
      .map(
        (src) => `<iframe sandbox="allow-scripts" width="600" height="400" src="${src}"></iframe>`,
      )
      .join(""),
  );
  const frames = page.locator("iframe");
  await expect(frames.first().contentFrame().locator(".answer")).toContainText(rises("2.20"));
  await expect(frames.last().contentFrame().locator(".answer")).toContainText(/freshness/i);
  await expect(frames.last().contentFrame().getByRole("button", { name: "Share" })).toBeHidden();
});

test("every view works under a strict policy, with no violation", async ({ page, blog, home }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  const policy = `default-src 'none'; img-src 'self'; script-src ${home.origin} 'wasm-unsafe-eval'; worker-src blob:; require-trusted-types-for 'script'; trusted-types lit-html featureboost`;
  await blog.embed(`<feature-boost options='{"rounds": 10}'></feature-boost>`, {
    "content-security-policy": policy,
  });
  await expect(page.locator(".answer")).toContainText(/freshness/i);
  await expect(page.locator(".controls")).toHaveCSS("border-radius", "12px");
  await expect(page.getByRole("tab", { name: "Trees" })).toBeVisible();
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await expect(
      page.getByRole("tabpanel").locator("svg, table, button, select").first(),
    ).toBeAttached();
  }
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

for (const [policy, remedy] of [
  ["script-src HOME; worker-src blob:", "Add 'wasm-unsafe-eval' to script-src."],
  ["script-src HOME 'wasm-unsafe-eval'", "Add blob: to worker-src."],
  ["script-src HOME", "Add 'wasm-unsafe-eval' to script-src, and blob: to worker-src."],
  ["trusted-types lit-html", "Add featureboost to trusted-types."],
]) {
  test(`under "${policy}" the element names what is missing`, async ({ page, blog, home }) => {
    await blog.embed(line(), { "content-security-policy": policy.replace("HOME", home.origin) });
    await expect(page.getByRole("alert")).toContainText(remedy);
  });
}

test("a host's styles do not get in, and the element's do not get out", async ({ page, blog }) => {
  const embed = (css) =>
    blog.embed(`<style>h1 { display: none } ${css}</style><div id="box" style="display: flex; width: 360px">
      <feature-boost sample="line" theme="light" show="boosts answer metrics"></feature-boost></div><p class="hint error">Host</p>`);
  const picture = async () => {
    await expect(page.locator(".answer")).toContainText(rises("2.20"));
    return page.locator(".frame").screenshot();
  };
  await embed("");
  const plain = await picture();
  await expect(page.getByText("Host", { exact: true })).toHaveCSS("color", "rgb(0, 0, 0)");
  expect((await page.locator("feature-boost").boundingBox()).width).toBe(360);
  expect(await page.locator("#box").evaluate((box) => box.scrollWidth)).toBe(360);

  await embed(`* { font: italic 900 31px/3 serif !important; color: red !important; letter-spacing: 4px !important;
    text-transform: uppercase !important; text-align: right !important; white-space: pre !important;
    text-shadow: 2px 2px blue !important; --ink: lime !important; color-scheme: dark !important }
    button, input, section, p { display: none !important } body, main, #box, feature-boost { white-space: normal !important }`);
  expect((await picture()).equals(plain)).toBe(true);
});

test("ten elements share one compilation and a few workers, and keep their own work", async ({
  page,
  blog,
}) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compilations = 0;
    WebAssembly.compile = (bytes) => {
      window.compilations++;
      return compile(bytes);
    };
  });
  const ten = Array.from({ length: 10 }, (_, i) =>
    line(`loading="eager" boosts='{"x": ${i + 1}}'`),
  );
  await blog.embed(ten.join(""));
  const elements = await page.locator("feature-boost").all();
  for (const [i, element] of elements.entries()) {
    await expect(element.locator(".answer")).toContainText(`to ${i + 1}.2`);
  }
  expect(await page.evaluate(() => window.compilations)).toBe(1);
  expect(page.workers().length).toBeLessThanOrEqual(4);

  // No worker's memory can grow, so a large file in one element ends a worker that others use.
  page.on("worker", (worker) => worker.evaluate(refuseMemory).catch(() => {}));
  const before = page.workers();
  for (const worker of before) await worker.evaluate(refuseMemory);
  await elements[0].evaluate((element) => element.setAttribute("show", "data answer"));
  await chooseFile(elements[0], "Open a CSV", "large.csv", numbers(150_000, 28));
  await expect.poll(() => before.every((worker) => page.workers().includes(worker))).toBe(false);
  for (const element of elements.slice(1)) {
    await setBoost(element, 5);
    await expect(element.locator(".answer")).toContainText(rises("5.20"));
    await expect(element.getByRole("alert")).toHaveCount(0);
  }
});

function refuseMemory() {
  WebAssembly.Memory.prototype.grow = () => {
    throw new RangeError("Unable to grow instance memory");
  };
}

test("a removed element ends its worker, and carries on when it is put back", async ({
  page,
  blog,
  home,
}) => {
  await blog.embed(line());
  await setBoost(page, 4);
  await expect(page.locator(".answer")).toContainText(rises("4.20"));
  const element = await page.locator("feature-boost").elementHandle();
  await element.evaluate((node) => node.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  // Some hosts load the script again with each post.
  await page.addScriptTag({ url: `${home.origin}/featureboost.js` });
  await element.evaluate((node) => document.body.append(node));
  await expect(page.locator(".answer")).toContainText(rises("4.20"));
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".answer")).toContainText(rises("2.20"));
});

for (const [size, where] of [
  [1e3, "other workers"],
  [1e8, "its own worker"],
]) {
  test(`a file of ${size} bytes is swept on ${where}`, async ({ page, blog }) => {
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      window.workersOf = { start: new Set(), sweep: new Set() };
      Worker.prototype.postMessage = function (order) {
        window.workersOf[order.name]?.add(this);
        postMessage.call(this, order);
      };
    });
    await blog.embed('<feature-boost sample="line" show="cost" hidden></feature-boost>');
    await page.locator("feature-boost").evaluate(
      (element, [text, value]) => {
        // Only the page sees this size: a worker gets a copy of the real file.
        element.open(Object.defineProperty(new File([text], "data.csv"), "size", { value }));
        element.hidden = false;
      },
      [numbers(60, 2), size],
    );
    await page.waitForFunction(() => window.workersOf.sweep.size > 0);
    const shared = await page.evaluate(() => {
      const { start, sweep } = window.workersOf;
      return [...sweep].map((worker) => start.has(worker));
    });
    expect(new Set(shared)).toEqual(new Set([size > 64e6]));
  });
}
