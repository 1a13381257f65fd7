// npm's `prepare` step: builds what is packed, for `npm pack` and for an install from a git URL.

import { resolve } from "node:path";
import { root, run } from "./shell.mjs";

const { npm_command: command, npm_config_local_prefix: project = "" } = process.env;

// npm also runs this after installing this project's own packages, which it does in its clone of a
// git URL as well. Nothing is being packed then.
const isOwnInstall =
  command !== "pack" && command !== "publish" && resolve(project) === resolve(root);

if (!isOwnInstall) run("npm", ["run", "build:package"]);
