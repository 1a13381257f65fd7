import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";

test("each folder of web/ runs code only from those that the manual lists before it", () => {
  const manual = readFileSync("docs/page.md", "utf8");
  const order = Array.from(manual.matchAll(/^\| `(\w+)\/`/gm), ([, folder]) => folder);
  expect(order.toSorted()).toEqual(
    readdirSync("web")
      .filter((name) => !name.includes("."))
      .toSorted(),
  );
  const place = (path) => order.indexOf(path.split("/")[0]);
  const imports = readdirSync("web", { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) =>
      Array.from(
        readFileSync(`web/${file}`, "utf8").matchAll(/^import (?!type )[^"]*"(\.[^"]+)"/gm),
        ([, path]) => [file, join(dirname(file), path)],
      ),
    );
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(([file, used]) => place(used) > place(file))).toEqual([]);
});
