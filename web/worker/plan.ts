// Turns the page's settings into the API's options.

import { group } from "d3-array";
import {
  type Boosts,
  type CompareOptions,
  describe,
  FeatureBoostError,
  type Lever,
  type RunOptions,
  type Setup,
  type Table,
} from "featureboost";
import type { Boost, Settings } from "../state/document.js";
import { columnOptions, sameLever, withOption } from "../state/edits.js";

/** What the settings come to, apart from their boosts. */
export interface Plan {
  options: CompareOptions;
  setup: Setup;
}

export function toBoosts(boosts: readonly Boost[]): Boosts {
  return Object.fromEntries(
    Array.from(
      group(boosts, (boost) => boost.feature),
      ([feature, ofFeature]) => [
        feature,
        ofFeature.find(({ level }) => level === undefined)?.strength ??
          Object.fromEntries(ofFeature.map(({ level, strength }) => [level, strength])),
      ],
    ),
  );
}

export async function makePlan(table: Table, settings: Settings, run: RunOptions): Promise<Plan> {
  const options: CompareOptions = { ...settings.options, target: settings.target };
  if (settings.ignored.length > 0) {
    const { features } = (await describe(table, { ...options, ...run })).options;
    options.features = features.filter((name) => !settings.ignored.includes(name));
  }
  if (settings.monotone.length > 0) options.monotone = Object.fromEntries(settings.monotone);
  return { options, setup: await describe(table, { ...options, ...run }) };
}

/** Each of these decides which of the later options apply. */
const deciding: readonly string[] = [...columnOptions, "model", "loss", "step"];

/**
 * Drops whatever a change of data, target, model or loss has left stale. Only the core knows what
 * applies, so the options are offered to it one by one. An error in the option that the user has
 * just `chosen` is thrown.
 */
export async function dropStale(
  table: Table,
  settings: Settings,
  run: RunOptions,
  chosen?: string,
): Promise<Settings> {
  let kept: Settings = { ...settings, options: {}, monotone: [] };
  let setup: Setup | undefined;
  const setupOfKept = async (): Promise<Setup> => setup ?? (await makePlan(table, kept, run)).setup;

  for (const name of new Set([...deciding, ...Object.keys(settings.options)])) {
    const value = settings.options[name];
    if (value === undefined) continue;
    try {
      if (name === "model" && !(await setupOfKept()).models.some(({ kind }) => kind === value))
        continue;
      const candidate = withOption(kept, name, value);
      const plan = await makePlan(table, candidate, run);
      if (name in plan.setup.options) [kept, setup] = [candidate, plan.setup];
    } catch (error) {
      if (name === chosen || !(error instanceof FeatureBoostError)) throw error;
    }
  }

  const { levers } = await setupOfKept();
  const exists = (wanted: Lever): boolean => levers.some((lever) => sameLever(lever, wanted));
  return {
    ...kept,
    boosts: settings.boosts.filter(exists),
    monotone: settings.monotone.filter(([feature]) => exists({ feature })),
  };
}
