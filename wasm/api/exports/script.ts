// Links the Python modules in python/ into one script that holds only what it uses.
//
// The modules are ordinary Python, so that Ruff can check them. Linking asks three things more:
// - Two blank lines part top-level definitions, and no two modules define the same name.
// - A function `name_for_variant` stands in for `name` where that variant applies.
// - Each setting takes one line of settings.py, whose value there is only a placeholder.

/// <reference types="vite/client" />

const modules = import.meta.glob<string>("./python/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** In the order that a reader meets them. As a function, a bundle that needs none can drop them. */
const sources = (): string[] =>
  ["settings", "main", "boost", "trees", "cluster", "linear", "bounded", "losses", "reading"].map(
    (name) => modules[`./python/${name}.py`] ?? "",
  );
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

/** The names that code refers to: no attributes, and from strings only what f-strings fill in. */
function namesIn(code: string): string[] {
  const bare = code.replace(
    /""".*?"""|".*?"|# [^\n]*/gs,
    (text) => text.match(/{\w+/g)?.join() ?? "",
  );
  return bare.match(/(?<![.\w])\w+/g) ?? [];
}

/** The definitions that `main` reaches, and every name that they refer to. */
function link(variants: string[]): { definitions: string[]; names: Set<string> } {
  const blocks = sources().flatMap((source) => source.trim().split("\n\n\n"));
  const blockOf = new Map(blocks.map((block) => [block.match(/^def (\w+)/)?.[1], block]));
  const used = new Map<string, string>();
  // A Set's loop also visits what is added along the way.
  const names = new Set(["main"]);
  for (const name of names) {
    const candidates = [...variants.map((variant) => `${name}_for_${variant}`), name];
    const chosen = candidates.find((candidate) => blockOf.has(candidate));
    const block = blockOf.get(chosen);
    if (!chosen || !block) continue;
    const code = block.replace(chosen, name);
    used.set(block, code);
    for (const next of namesIn(code)) names.add(next);
  }
  return { definitions: blocks.flatMap((block) => used.get(block) ?? []), names };
}

/** The imports of these names, as Ruff sorts them: the standard library's, then the others. */
function importSections(names: Set<string>): string[] {
  const lines = sources().join("\n");
  const isUsed = (imported: string): boolean => names.has(imported.replace(/.* as /, ""));
  const whole = new Set(lines.match(/^import .*/gm)?.filter((line) => isUsed(line.slice(7))));
  const members = new Map<string, Set<string>>();
  for (const [, start = "", list = ""] of lines.matchAll(/^(from \w+ import )(.*)/gm)) {
    for (const name of list.split(", ").filter(isUsed))
      members.set(start, (members.get(start) ?? new Set()).add(name));
  }
  const imports = [
    ...[...whole].sort(),
    ...Array.from(members, ([start, list]) => start + [...list].sort().join(", ")).sort(),
  ];
  return [true, false].map((isStandard) =>
    imports.filter((line) => standardLibrary.test(line) === isStandard).join("\n"),
  );
}

/** settings.py with these values, less the settings that are not among `names`. */
function fillSettings(settings: Record<string, Value>, names: Set<string>): string {
  const assignment = /((?:^#.*\n)*)^(\w+) = .*\n/gm;
  return (sources()[0] ?? "").replace(assignment, (_, comments: string, name: string) => {
    const key = name.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    const start = `${name} = `;
    return names.has(name) ? `${comments}${start}${literal(settings[key], start)}\n` : "";
  });
}

/**
 * @internal The earliest of `variants` wins, and the setting `learningRate` is LEARNING_RATE.
 * Settings take their values after linking, so that a user's text is never taken for code.
 */
export function script(variants: string[], settings: Record<string, Value>): string {
  const { definitions, names } = link(variants);
  const [docstring, ...groups] = fillSettings(settings, names).trim().split(/\n\n+/);
  return [
    [docstring, ...importSections(names), ...groups].join("\n\n"),
    ...definitions,
    'if __name__ == "__main__":\n    main()\n',
  ].join("\n\n\n");
}
