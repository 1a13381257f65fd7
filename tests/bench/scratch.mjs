// A temporary folder that lasts as long as the run.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "featureboost-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const scratchPath = (name) => join(folder, name);
