// The page's whole state, as one versioned document of plain JSON.
//
// Whatever is keyed by a column or level is a list: such a name can be "__proto__".

import * as v from "valibot";

export const sampleNames = ["search", "loans", "line", "countries", "penguins"] as const;
const columnTypes = ["number", "category", "date", "text"] as const;

const finite = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const source = v.variant("kind", [
  v.strictObject({ kind: v.literal("sample"), name: v.picklist(sampleNames) }),
  // The file itself travels beside the document. Its size tells whether it is the same one.
  v.strictObject({ kind: v.literal("file"), name: v.string(), size: count }),
]);

/** What the user has said about reading the CSV. The rest is guessed. */
const reading = v.strictObject({
  encoding: v.optional(v.string()),
  delimiter: v.optional(v.string()),
  decimal: v.optional(v.picklist([".", ","])),
  dateOrder: v.optional(v.picklist(["dmy", "mdy"])),
  header: v.optional(v.boolean()),
  skipLines: v.optional(count),
  missing: v.optional(v.array(v.string())),
  types: v.optional(v.array(v.tuple([v.string(), v.picklist(columnTypes)]))),
});

const lever = { feature: v.string(), level: v.optional(v.string()) };
const boost = v.strictObject({ ...lever, strength: finite });

const settings = v.strictObject({
  target: v.string(),
  /** The API's options that hold one value. The core checks their names and ranges. */
  options: v.record(v.string(), v.union([v.string(), finite])),
  ignored: v.array(v.string()),
  boosts: v.array(boost),
  monotone: v.array(v.tuple([v.string(), v.picklist([1, -1])])),
});

const view = v.strictObject({
  name: v.picklist(["weights", "trees", "effect", "cost", "rows", "why", "data", "score"]),
  units: v.picklist(["raw", "standard", "share"]),
  share: v.picklist(["shap", "gain", "splits"]),
  /** Among the trees of the shown class. Trees and Why both follow it. */
  tree: count,
  /** Whose score to draw, above two classes. Default: the positive class. */
  class: v.optional(v.string()),
  /** What Effect, Cost and Why are about. Default: the lever that was boosted last. */
  lever: v.optional(v.strictObject(lever)),
  /** The column whose segments Cost shows. */
  segment: v.optional(v.string()),
  /** The row of the table that Rows explains and Trees follows, counted from 0. */
  row: v.optional(count),
});

const state = v.strictObject({
  version: v.literal(1),
  data: v.strictObject({ source, reading }),
  settings,
  view,
});

export type State = v.InferOutput<typeof state>;
export type Data = State["data"];
export type Reading = Data["reading"];
export type Settings = State["settings"];
export type Boost = Settings["boosts"][number];
export type ViewState = State["view"];
export type SampleName = (typeof sampleNames)[number];

export const firstView: ViewState = { name: "weights", units: "standard", share: "shap", tree: 0 };

export const schemas = { state, reading, ...settings.entries };

/** Throws a TypeError that names the field at fault. */
export function parseState(document: unknown): State {
  const parsed = v.safeParse(state, document);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new TypeError(
    `The state is not valid at ${v.getDotPath(issue) ?? "its root"}. ${issue.message}.`,
  );
}
