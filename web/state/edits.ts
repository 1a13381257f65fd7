// Changes to the settings. Each returns new settings.
//
// The worker uses these, so only types come from document.ts, whose schemas it does not need.

import type { Lever, LeverSummary, ModelKind, Setup } from "featureboost";
import type { Settings } from "./document.js";

/** The options that name a column. */
export const columnOptions = ["group", "weight", "orderBy"] as const;

export type Role = "target" | "feature" | "ignored" | (typeof columnOptions)[number];

/** These describe the problem and its test, so they outlast a change of model. */
const problemOptions: readonly string[] = [
  ...columnOptions,
  "positive",
  "anchor",
  "holdout",
  "seed",
];

export function newSettings(target: string, options: Settings["options"] = {}): Settings {
  return { target, options, ignored: [], boosts: [], monotone: [] };
}

export function sameLever(a: Lever, b: Lever): boolean {
  return a.feature === b.feature && a.level === b.level;
}

/** Only what names the lever, as the state holds it. */
export function bareLever({ feature, level }: Lever): Lever {
  return { feature, ...(level !== undefined && { level }) };
}

export function summaryOf(setup: Setup | undefined, lever: Lever): LeverSummary | undefined {
  return setup?.levers.find((summary) => sameLever(summary, lever));
}

export function strengthOf(settings: Settings, lever: Lever): number {
  return settings.boosts.find((boost) => sameLever(boost, lever))?.strength ?? 0;
}

export function withBoost(settings: Settings, lever: Lever, strength: number): Settings {
  const boosts = settings.boosts.filter((boost) => !sameLever(boost, lever));
  if (strength !== 0) boosts.push({ ...bareLever(lever), strength });
  return { ...settings, boosts };
}

function keepOptions(settings: Settings, keep: (name: string) => boolean): Settings {
  const entries = Object.entries(settings.options).filter(([name]) => keep(name));
  return { ...settings, options: Object.fromEntries(entries) };
}

/** An undefined value hands the option back to the core's default. */
export function withOption(settings: Settings, name: string, value?: string | number): Settings {
  if (value === undefined) return keepOptions(settings, (other) => other !== name);
  return { ...settings, options: { ...settings.options, [name]: value } };
}

export function withModel(settings: Settings, model: ModelKind): Settings {
  const untuned = keepOptions(settings, (name) => problemOptions.includes(name));
  return withOption(untuned, "model", model);
}

export function withMonotone(settings: Settings, feature: string, sign?: 1 | -1): Settings {
  const monotone = settings.monotone.filter(([name]) => name !== feature);
  const place = settings.monotone.findIndex(([name]) => name === feature);
  if (sign) monotone.splice(place < 0 ? monotone.length : place, 0, [feature, sign]);
  return { ...settings, monotone };
}

/** A column has one role, so it gives up any other. */
export function withRole(settings: Settings, column: string, role: Role): Settings {
  const held = columnOptions.filter((name) => settings.options[name] === column);
  const free = {
    ...keepOptions(settings, (name) => !held.some((option) => option === name)),
    ignored: settings.ignored.filter((name) => name !== column),
  };
  if (role === "feature") return free;
  if (role === "ignored") return { ...free, ignored: [...free.ignored, column] };
  if (role !== "target") return withOption(free, role, column);
  // Boosts are in the units of the old target's score, and the rest suited that target.
  const neutral = keepOptions(free, (name) => name !== "positive" && name !== "loss");
  return { ...neutral, target: column, boosts: [], monotone: [] };
}
