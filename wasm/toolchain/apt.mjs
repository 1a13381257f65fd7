import { spawnSync } from "node:child_process";
import { findProgram, run, stop } from "./shell.mjs";

export const hasApt = findProgram("apt-get") !== undefined;

/**
 * @param {string} name
 * @returns {boolean}
 */
function isInstalled(name) {
  return String(spawnSync("dpkg-query", ["--status", name]).stdout).includes("ok installed");
}

/**
 * Installs whichever of these Debian packages are absent, through sudo unless run as root.
 * @param {readonly string[]} packages
 * @returns {void}
 */
export function aptInstall(packages) {
  const absent = packages.filter((name) => !isInstalled(name));
  if (absent.length === 0) return;
  const install = `apt-get update && apt-get install --yes --no-install-recommends ${absent.join(" ")}`;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && !findProgram("sudo")) stop(`Run this as root, then try again:\n  ${install}`);
  console.log(`Installing ${absent.join(", ")} with apt`);
  const shell = ["sh", "-c", `export DEBIAN_FRONTEND=noninteractive; ${install}`];
  run(isRoot ? "env" : "sudo", shell);
}
