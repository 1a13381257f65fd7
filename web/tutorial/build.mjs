// Puts the chapters, their formulas, fonts and figures into one file, dist/tutorial.html.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { coreNotices } from "../../wasm/toolchain/core-notices.mjs";
import { root } from "../../wasm/toolchain/shell.mjs";
import { bundle } from "../bundle.mjs";
import { favicon, inlineScript } from "../inline.mjs";
import { noticesElement, packageNotice } from "../notices.mjs";
import { fontFaces, fontPackages } from "./fonts.mjs";
import { typeset } from "./typeset.mjs";

const here = join(root, "web", "tutorial");

/** @param {string} path */
const read = (path) => readFileSync(join(here, path), "utf8");

const labScript = await bundle("web/tutorial/lab/openings.ts", {});
/** @type {typeof import("./lab/openings.js")} */
const lab = runInThisContext(`${labScript.code}; featureboost`);
const openings = await lab.openings();
const facts = await lab.facts(openings);

const chapters = readdirSync(join(here, "chapters"))
  .filter((name) => name.endsWith(".html"))
  .sort()
  .map((name) => typeset(read(join("chapters", name))))
  .join("")
  .replace(/\[\[(\w+)]]/g, (_, name) => {
    const fact = facts[name];
    if (fact === undefined)
      throw new Error(`A chapter quotes [[${name}]], which openings.ts lacks.`);
    return fact;
  });

const contents = [...chapters.matchAll(/<section id="(\w+)">\s*<h2>(.+?)<\/h2>/g)].map(
  ([, id, title]) => `<li><a href="#${id}">${title}</a></li>`,
);

const styles = [
  // Temml's own font is for script capitals and primes, which the essay does not use.
  read("../../node_modules/temml/dist/Temml-Local.css").replace(/@font-face {[^}]*}/, ""),
  ...["colours", "theme", "charts"].map((name) => read(`../styles/${name}.css`)),
  ...["cost", "why"].map((name) => read(`../views/${name}.css`)),
  ...["essay", "formulas", "frames", "marks", "print"].map((name) => read(`styles/${name}.css`)),
];

const worker = await bundle("web/tutorial/lab/worker.ts", {});
const script = await bundle("web/tutorial/main.ts", {
  WORKER_SOURCE: worker.code,
  OPENINGS: openings,
});
const notices = [
  ...script.notices,
  ...worker.notices,
  ...coreNotices(),
  ...["temml", ...fontPackages].map(packageNotice),
];

/** @type {Record<string, string>} */
const parts = {
  head: `${favicon}<style>${await fontFaces(chapters)}${styles.join("")}</style>`,
  contents: `<ol>${contents.join("")}</ol>`,
  chapters,
  script: inlineScript(script.code) + noticesElement(notices),
};
const page = read("page.html").replace(/<!-- (\w+) -->/g, (_, name) => parts[name] ?? "");
writeFileSync(join(root, "dist", "tutorial.html"), page);

console.log(`dist/tutorial.html is ${Math.round(Buffer.byteLength(page) / 1000)} KB.`);
