import { join } from "node:path";
import { build, Visitor } from "vite";
import { root } from "../wasm/toolchain/shell.mjs";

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
 * One classic script, which unlike a module runs from file:// and in sandboxed frames.
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {Record<string, string>} [aliases] Files to use for these imports.
 * @returns {Promise<string>}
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
      write: false,
    },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error(`${entry} gave no bundle.`);
  return result.output[0].code;
}
