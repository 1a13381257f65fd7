import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("each folder of the core includes only those that the manual lists before it", () => {
  const manual = readFileSync("docs/development.md", "utf8");
  const order = Array.from(manual.matchAll(/^\| `core\/(\w+)\/`/gm), ([, folder]) => folder);
  expect(order.toSorted()).toEqual(readdirSync("core").toSorted());
  const backward = order.flatMap((folder, place) =>
    readdirSync(`core/${folder}`, { recursive: true })
      .filter((file) => file.endsWith("pp"))
      .flatMap((file) => [
        ...readFileSync(`core/${folder}/${file}`, "utf8").matchAll(/#include "(\w+)\//g),
      ])
      .filter(([, used]) => order.indexOf(used) > place)
      .map(([, used]) => `${folder} includes ${used}`),
  );
  expect(backward).toEqual([]);
});
