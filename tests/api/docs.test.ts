import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { examples, fencedBlocks } from "../support/manual.mjs";

/** Runs code as one module, and returns what it prints. */
function run(...pieces) {
  const input = pieces.join("\n");
  return execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
}

test("every snippet is of a kind that a test runs", () => {
  const tested = {
    "README.md": ["js", "sh"],
    "docs/api.md": ["js"],
    "docs/data.md": ["js"],
    // By tests/browser/embedding-docs.spec.ts and tests/package/install.spec.ts.
    "docs/embedding.md": ["html", "js", "ts"],
    // By tests/oracle/export-docs.test.ts.
    "docs/exports.md": ["js", "python", "sh"],
  };
  const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", ...pages.map((name) => `docs/${name}`)]) {
    const untested = fencedBlocks(page).filter(({ language }) => !tested[page]?.includes(language));
    expect(untested, page).toEqual([]);
  }
});

test("the README's example prints what it says", () => {
  expect(run(...examples("README.md", "js"))).toBe("0.4 + 2.2 x\n");
});

// `npm test` is what runs this, and it has made the build that `npm start` begins with.
test("the README's commands exist, and the first serves the page", async () => {
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const commands = examples("README.md", "sh").join("").replace(/ *#.*/g, "").trim().split("\n");
  for (const command of commands)
    expect(scripts).toHaveProperty([command.replace(/^npm (run )?/, "")]);

  const server = spawn(process.execPath, [scripts.start.replace("npm run build && node ", "")]);
  onTestFinished(() => void server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
  expect(await (await fetch(address)).text()).toContain("<title>FeatureBoost</title>");
});

test("the API's examples run", () => {
  expect(run(...examples("docs/api.md", "js"))).toMatch(/name: 'rmse'.*Float64Array\(8\).*custom/s);
});

test("each example on data gives a table of two columns", () => {
  const given = `import { fromColumns, readCsv } from "featureboost";
    const file = new Blob(["age,city\\n31,Taipei\\n45,\\n"]);
    const [onProgress, signal] = [() => {}, new AbortController().signal];`;
  const each = examples("docs/data.md", "js").map(
    (code) => `{ ${code} console.log(table.columns.map(({ name }) => name).join()); }`,
  );
  expect(run(given, ...each)).toBe("age,city\nage,city\n");
});
