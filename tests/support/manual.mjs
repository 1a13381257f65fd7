import { readFileSync } from "node:fs";

/** The fenced blocks of a Markdown page, named by its path in the repository. */
export function fencedBlocks(page) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
  return Array.from(text.matchAll(/```(\w*)\n(.*?)```/gs), ([, language, code]) => ({
    language,
    code,
  }));
}

export function examples(page, language) {
  return fencedBlocks(page)
    .filter((block) => block.language === language)
    .map(({ code }) => code);
}
