// Installs the npm packages when the lock file has changed since they were last installed.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

const wanted = readFileSync(join(root, "package-lock.json"), "utf8");
const installed = join(root, "node_modules", ".installed-lock.json");

if (!existsSync(installed) || readFileSync(installed, "utf8") !== wanted) {
  run("npm", ["ci", "--include=dev", "--ignore-scripts"]);
  writeFileSync(installed, wanted);
}
