// Links the Python modules in python/ into one script that holds only what it uses.

/// <reference types="vite/client" />

const modules = import.meta.glob<string>("./python/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** In the order that a reader meets them. */
const order = [
  "settings",
  "main",
  "boost",
  "trees",
  "cluster",
  "linear",
  "bounded",
  "losses",
  "reading",
];
const standardLibrary = / (argparse|contextlib|csv|datetime|itertools|re|sys|unicodedata)\b/;
const lineLength = 100;

/** @internal A Map is a dict, and undefined is None. */
export type Value = string | number | boolean | undefined | readonly Value[] | Map<string, Value>;

/** `start` is the line so far. What does not fit on it gets a line for each item. */
function literal(value: Value, start = "", indent = ""): string {
  if (typeof value !== "object") {
    if (typeof value === "boolean") return value ? "True" : "False";
    // Invisible characters could make the code around them read as something else.
    return (JSON.stringify(value) ?? "None").replace(
      /[\p{C}\u2028\u2029]/gu,
      (letter) => `\\U${letter.codePointAt(0)?.toString(16).padStart(8, "0")}`,
    );
  }
  const inner = `${indent}    `;
  const item = (key: string, content: Value): string => key + literal(content, inner + key, inner);
  const [open, close, items] =
    value instanceof Map
      ? ["{", "}", Array.from(value, ([key, content]) => item(`${literal(key)}: `, content))]
      : ["[", "]", value.map((content) => item("", content))];
  const line = open + items.join(", ") + close;
  return start.length + line.length < lineLength
    ? line
    : `${open}\n${items.map((text) => `${inner}${text},\n`).join("")}${indent}${close}`;
}

/**
 * @internal A function `name_for_variant` stands in for `name`, the earliest of `variants` first.
 * Settings take their values last of all, so that a user's text is never taken for code.
 */
export function script(variants: string[], settings: Record<string, Value>): string {
  const sources = order.map((name) => modules[`./python/${name}.py`] ?? "");
  const blocks = sources.flatMap((source) => source.trim().split("\n\n\n"));
  const definitions = new Map(
    blocks.map((block) => [block.match(/^(?:def|class) (\w+)/)?.[1], block]),
  );
  const used = new Map<string, string>();
  const words = new Set<string>();
  const use = (name: string): void => {
    if (words.has(name)) return;
    words.add(name);
    const chosen = [...variants.map((variant) => `${name}_for_${variant}`), name].find((each) =>
      definitions.has(each),
    );
    const block = definitions.get(chosen);
    if (!chosen || !block) return;
    const code = block.replace(chosen, name);
    used.set(block, code);
    for (const word of code
      .replace(/""".*?"""|".*?"|# [^\n]*/gs, (text) => text.match(/{\w+/g)?.join() ?? "")
      .match(/(?<![.\w])\w+/g) ?? [])
      use(word);
  };
  use("main");

  const names = new Map<string, Set<string>>();
  for (const [, start = "", list = ""] of sources
    .join("\n")
    .matchAll(/^((?:from \w+ )?import )(.*)/gm)) {
    for (const name of list.split(", ").filter((each) => words.has(each.replace(/.* /, "")))) {
      const line = start === "import " ? start + name : start;
      names.set(line, (names.get(line) ?? new Set()).add(line === start ? name : ""));
    }
  }
  const imports = Array.from(names, ([line, list]) => line + [...list].sort().join(", ")).sort();
  const section = (isStandard: boolean): string =>
    ["import", "from"]
      .flatMap((kind) =>
        imports.filter(
          (line) => line.startsWith(kind) && standardLibrary.test(line) === isStandard,
        ),
      )
      .join("\n");
  const assignments = (sources[0] ?? "").replace(
    /(?:^#.*\n)*^(\w+) = .*\n/gm,
    (text, name: string) =>
      words.has(name)
        ? text.replace(/ = .*\n$/, () => ` = ${literal(settings[name], `${name} = `)}\n`)
        : "",
  );
  const [docstring, ...groups] = assignments.trim().split(/\n\n+/);
  return [
    [docstring, section(true), section(false), ...groups].join("\n\n"),
    ...blocks.flatMap((block) => used.get(block) ?? []),
    'if __name__ == "__main__":\n    main()\n',
  ].join("\n\n\n");
}
