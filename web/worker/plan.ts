// Turns the page's settings into the API's options.

import { group } from "d3-array";
import {
  type Boosts,
  type CompareOptions,
  describe,
  FeatureBoostError,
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

export async function makePlan(table: Table, settings: Settings): Promise<Plan> {
  const options: CompareOptions = { ...settings.options, target: settings.target };
  if (settings.ignored.length > 0) {
    const { features } = (await describe(table, options)).options;
    options.features = features.filter((name) => !settings.ignored.includes(name));
  }
  if (settings.monotone.length > 0) options.monotone = Object.fromEntries(settings.monotone);
  return { options, setup: await describe(table, options) };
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
  chosen?: string,
): Promise<Settings> {
  let kept: Settings = { ...settings, options: {}, monotone: [] };
  let setup: Setup | undefined;

  const offer = async (name: string, candidate: Settings): Promise<void> => {
    try {
      const plan = await makePlan(table, candidate);
      if (plan.setup.notes.some(({ code }) => code === "unused-option")) return;
      setup = plan.setup;
      kept = candidate;
    } catch (error) {
      if (name === chosen || !(error instanceof FeatureBoostError)) throw error;
    }
  };

  for (const name of new Set([...deciding, ...Object.keys(settings.options)])) {
    const value = settings.options[name];
    if (value !== undefined) await offer(name, withOption(kept, name, value));
  }
  for (const constraint of settings.monotone) {
    await offer("monotone", { ...kept, monotone: [...kept.monotone, constraint] });
  }
  const { levers } = setup ?? (await makePlan(table, kept)).setup;
  const boosts = kept.boosts.filter((boost) => levers.some((lever) => sameLever(lever, boost)));
  return { ...kept, boosts };
}
