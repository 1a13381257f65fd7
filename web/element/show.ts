// What the `show` attribute can name.

export const partNames = [
  "data",
  "model",
  "boosts",
  "answer",
  "metrics",
  "share",
  "weights",
  "trees",
  "effect",
  "cost",
  "rows",
  "why",
  "columns",
  "use",
] as const;

export type PartName = (typeof partNames)[number];
