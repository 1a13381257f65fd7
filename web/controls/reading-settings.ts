// How a CSV is read: what was guessed, and the means to change it.

import type { Dialect } from "featureboost";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import type { Reading } from "../state/document.js";
import { type Choice, field, inputOf, select } from "./fields.js";

const encodings: Choice<string>[] = [
  ["utf-8", "UTF-8"],
  ["utf-16le", "UTF-16"],
  ["utf-16be", "UTF-16, big-endian"],
  ["windows-1252", "Western (1252)"],
  ["windows-1250", "Central European (1250)"],
  ["windows-1251", "Cyrillic (1251)"],
  ["big5", "Big5 (繁體中文)"],
  ["gb18030", "GBK (简体中文)"],
  ["shift_jis", "Shift JIS (日本語)"],
  ["euc-kr", "EUC-KR (한국어)"],
];

const previewBytes = 2048;
const previewLines = 4;

/** Bytes that the encoding cannot read show as �, which is how the user tells a wrong choice. */
async function firstLines(file: Blob, encoding: string): Promise<string> {
  const bytes = await file.slice(0, previewBytes).arrayBuffer();
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  return text.split(/\r\n?|\n/, previewLines).join("\n");
}

/** `found` is absent when the file could not be read. */
export function readingSettings(
  file: Blob,
  reading: Reading,
  found: Dialect | undefined,
  reread: (reading: Reading) => void,
): TemplateResult {
  const { encoding = "utf-8" } = reading;
  // Column types are by name, and these settings can change the names.
  const change = (part: Reading): void => {
    const renames = ["encoding", "delimiter", "header", "skipLines"].some((key) => key in part);
    reread({ ...reading, ...part, ...(renames && { types: undefined }) });
  };
  const guessed = <Key extends keyof Reading & keyof Dialect>(
    label: string,
    key: Key,
    choices: Choice<Reading[Key]>[],
  ): TemplateResult => {
    const guess = reading[key] === undefined && choices.find(([value]) => value === found?.[key]);
    return select({
      label,
      value: reading[key],
      choices: [[undefined, guess ? `${guess[1]} (guessed)` : "Guess"], ...choices],
      choose: (value) => change({ [key]: value }),
    });
  };
  const skip = (event: Event): void => {
    const input = inputOf(event);
    if (input.reportValidity())
      change({ skipLines: input.value ? input.valueAsNumber : undefined });
  };
  const spell = (event: Event): void =>
    change({
      missing: inputOf(event)
        .value.split(",")
        .map((word) => word.trim())
        .filter(Boolean),
    });
  const spellings = found?.missing.map((word) => (word.trim() ? `“${word}”` : "blank cells")) ?? [];

  return html`
    <div class="reading">
      <div class="field-grid">
        ${select({ label: "Encoding", value: encoding, choices: encodings, choose: (value) => change({ encoding: value }) })}
        ${guessed("Delimiter", "delimiter", [
          [",", "Comma"],
          [";", "Semicolon"],
          ["\t", "Tab"],
          ["|", "Bar"],
        ])}
        ${guessed("Decimal mark", "decimal", [
          [".", "Point"],
          [",", "Comma"],
        ])}
        ${guessed("Dates", "dateOrder", [
          ["dmy", "Day first"],
          ["mdy", "Month first"],
        ])}
        ${guessed("First row", "header", [
          [true, "Names"],
          [false, "Data"],
        ])}
        ${field(
          "Lines to skip",
          html`<input type="number" min="0" .value=${String(reading.skipLines ?? "")}
            placeholder=${found ? `${found.skipLines} (guessed)` : "Guess"} @change=${skip}>`,
        )}
        ${field(
          "Also missing",
          html`<input type="text" placeholder="-999, unknown" .value=${reading.missing?.join(", ") ?? ""} @change=${spell}>`,
        )}
      </div>
      ${spellings.length > 0 ? html`<p class="hint">Read as missing: ${[...new Set(spellings)].join(", ")}.</p>` : nothing}
      <pre tabindex="0" role="group" aria-label="The file’s first lines">${guard(
        [file, encoding],
        () => until(firstLines(file, encoding).catch(String)),
      )}</pre>
    </div>`;
}
