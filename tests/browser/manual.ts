import { readFileSync } from "node:fs";

/** The examples of one language in the manual's page on embedding. */
export function examples(language) {
  const text = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  return [...text.matchAll(/```(\w+)\n(.*?)```/gs)]
    .filter(([, written]) => written === language)
    .map(([, , code]) => code);
}
