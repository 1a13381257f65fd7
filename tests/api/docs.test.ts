import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** Runs a page's JavaScript examples as one module, and returns what they print. */
function runExamples(page) {
  const examples = [...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs)];
  const input = examples.map(([, code]) => code).join("\n");
  return execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
}

test("the README's example prints what it says", () => {
  expect(runExamples("README.md")).toBe("0.4 + 2.2 x\n");
});

test("the API's examples run", () => {
  expect(runExamples("docs/api.md")).toMatch(/name: 'rmse'.*Float64Array\(8\).*custom/s);
});
