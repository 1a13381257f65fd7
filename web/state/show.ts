// What the `show` attribute can name.

/** Each view's name in attributes, and in the state document. */
export const tabs = {
  weights: "weights",
  trees: "trees",
  effect: "effect",
  cost: "cost",
  rows: "rows",
  why: "why",
  columns: "data",
  use: "score",
} as const;

export const panelNames = ["data", "model", "boosts"] as const;

export const resultNames = [
  "answer",
  "metrics",
  ...(Object.keys(tabs) as (keyof typeof tabs)[]),
] as const;

/** The Share button belongs to the page, which is what an iframe holds. */
export const partNames = [...panelNames, ...resultNames, "share"] as const;

export type PartName = (typeof partNames)[number];
