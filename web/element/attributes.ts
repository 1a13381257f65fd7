// Reads the element's attributes. Whatever is wrong is thrown, in words for the page's author.

import * as v from "valibot";
import type { Start } from "../session/intake.js";
import {
  parseState,
  type Reading,
  type SampleName,
  type Settings,
  type State,
  sampleNames,
  schemas,
  type ViewState,
} from "../state/document.js";
import { withModel, withOption, withRole } from "../state/edits.js";
import { type PartName, partNames, tabs } from "../state/show.js";

/** These say what to train, so a change to one starts again from them all. */
export const workAttributes = [
  "src",
  "sample",
  "state",
  "reading",
  "target",
  "group",
  "model",
  "options",
  "monotone",
  "ignore",
  "boosts",
];

export const lookAttributes = ["show", "theme", "view", "loading"];

function refuse(name: string, problem: string): never {
  throw new TypeError(`The ${name} attribute ${problem}`);
}

function oneOf<T extends string>(name: string, word: string, words: readonly T[]): T {
  const found = words.find((each) => each === word);
  return found ?? refuse(name, `has "${word}". Choose from: ${words.join(", ")}.`);
}

function word<T extends string>(
  element: Element,
  name: string,
  words: readonly T[],
): T | undefined {
  const text = element.getAttribute(name);
  return text === null ? undefined : oneOf(name, text, words);
}

/** `reshape` turns what an author writes into what the document holds. */
function json<T>(
  element: Element,
  name: string,
  example: string,
  schema: v.GenericSchema<T>,
  reshape = (value: Record<string, unknown>): unknown => value,
): T | undefined {
  const text = element.getAttribute(name);
  if (text === null) return undefined;
  try {
    const value = JSON.parse(text);
    if (text.trim()[0] !== example[0]) throw new Error(`Found ${text}`);
    return v.parse(schema, reshape(value));
  } catch (error) {
    return refuse(name, `must be JSON, such as ${example}. ${(error as Error).message}.`);
  }
}

function boostList(boosts: object): unknown {
  return Object.entries(boosts).flatMap(([feature, boost]) =>
    typeof boost === "object"
      ? Object.entries(boost).map(([level, strength]) => ({ feature, level, strength }))
      : { feature, strength: boost },
  );
}

export interface Look {
  shown?: PartName[];
  theme?: string;
  view?: ViewState["name"];
}

export function readLook(element: Element): Look {
  word(element, "loading", ["lazy", "eager"]);
  const view = word(element, "view", Object.keys(tabs) as (keyof typeof tabs)[]);
  const names = element.getAttribute("show")?.match(/[^\s,]+/g);
  return {
    shown: names?.map((name) => oneOf("show", name, partNames)),
    theme: word(element, "theme", ["light", "dark"]),
    view: view && tabs[view],
  };
}

export interface Work {
  src?: string;
  /** The text of a `<script type="text/csv">`. */
  inline?: string;
  sample?: SampleName;
  state?: State;
  reading?: Reading;
  start: Start;
}

/** Without the indentation that the page's own layout gave it. */
function inlineText(element: Element): string | undefined {
  const text = element.querySelector('script[type="text/csv"]')?.textContent;
  const [lead = "", indent = ""] = text?.match(/^\s*\n([ \t]*)/) ?? [];
  return text
    ?.slice(lead.length)
    .replaceAll(`\n${indent}`, "\n")
    .replace(/\n\s*$/, "\n");
}

export function readWork(element: Element): Work {
  const [src, target, group, model] = ["src", "target", "group", "model"].map(
    (name) => element.getAttribute(name) ?? undefined,
  );
  const inline = inlineText(element);
  const sample = word(element, "sample", sampleNames);
  const document = json(element, "state", '{"version": 1, …}', v.unknown());
  const state = document === undefined ? undefined : parseState(document);
  const sources = [src, inline, sample].filter((source) => source !== undefined);
  if (sources.length > 1) {
    throw new TypeError("Give the data in one way only: src, sample or an inline script.");
  }
  if (src === "") refuse("src", "is empty. Give it the address of a CSV file.");
  if (state && (sample || (sources.length > 0 && state.data.source.kind === "sample"))) {
    refuse(
      "state",
      "names its own data. Only a state for a file can have src or an inline script.",
    );
  }

  const reading = json(element, "reading", '{"delimiter": ";"}', schemas.reading, (given) => ({
    ...given,
    types: given.types && Object.entries(given.types),
  }));
  const options = json(element, "options", '{"depth": 3}', schemas.options);
  const monotone = json(element, "monotone", '{"age": 1}', schemas.monotone, Object.entries);
  const ignored = json(element, "ignore", '["id"]', schemas.ignored);
  const boosts = json(element, "boosts", '{"age": 0.5}', schemas.boosts, boostList);

  const adjust = (given: Settings): Settings => {
    let settings = given;
    if (target !== undefined && target !== given.target) {
      settings = withRole(settings, target, "target");
    }
    // The core checks the name, and lists the models if it is wrong.
    if (model !== undefined && model !== given.options.model) {
      settings = withModel(settings, model as never);
    }
    if (group !== undefined) settings = withOption(settings, "group", group || undefined);
    return {
      ...settings,
      options: { ...settings.options, ...options },
      monotone: monotone ?? settings.monotone,
      ignored: ignored ?? settings.ignored,
      boosts: boosts ?? settings.boosts,
    };
  };
  return { src, inline, sample, state, reading, start: { target, adjust } };
}
