import { join } from "node:path";
import { build, Visitor } from "vite";
import { root } from "../wasm/toolchain/shell.mjs";
import { packageNotice } from "./notices.mjs";

/**
 * A minifier leaves template literals alone, though indentation means nothing in Lit's.
 * @type {import("vite").Plugin}
 */
const unindentTemplates = {
  name: "unindent-templates",
  transform: {
    filter: { id: /\/web\/.*\.ts$/ },
    handler(code) {
      /** @type {{ start: number, end: number }[]} */
      const markup = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          if (tag.type === "Identifier" && /^(html|svg)$/.test(tag.name))
            markup.push(...quasi.quasis);
        },
      }).visit(this.parse(code));
      return code.replace(/\n\s+/g, (indent, at) =>
        markup.some(({ start, end }) => start <= at && at < end) ? " " : indent,
      );
    },
  },
};

/**
 * One classic script, which unlike a module runs from file:// and in sandboxed frames, and the
 * notices of the packages in it.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {Record<string, string>} [aliases] Files to use for these imports.
 * @returns {Promise<{ code: string, notices: import("./notices.mjs").Notice[] }>}
 */
export async function bundle(entry, constants, aliases = {}) {
  const built = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [unindentTemplates],
    resolve: { alias: { featureboost: join(root, "dist", "index.js"), ...aliases } },
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    build: {
      lib: { entry, formats: ["iife"], name: "featureboost" },
      target: "es2022",
      // Older targets rewrite light-dark() into a form that ignores the host's colour scheme.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      license: { fileName: "packages.json" },
      write: false,
    },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error(`${entry} gave no bundle.`);
  const [{ code }, ...rest] = result.output;
  const list = rest.find(({ fileName }) => fileName === "packages.json");
  if (list?.type !== "asset") throw new Error(`${entry} gave no list of its packages.`);
  /** @type {{ name: string, version: string, identifier?: string, text?: string }[]} */
  const packages = JSON.parse(String(list.source));
  const notices = packages.map(({ name, version, identifier, text }) => {
    if (!text) throw new Error(`${entry} bundles ${name}, which has no licence file.`);
    return { title: `${name} ${version} (${identifier})`, text };
  });
  // It comes already bundled inside d3-array.
  if (packages.some(({ name }) => name === "d3-array")) notices.push(packageNotice("internmap"));
  return { code, notices };
}
