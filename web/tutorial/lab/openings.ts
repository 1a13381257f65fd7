// Run by the build: every figure's first result, and the numbers that the prose quotes from them.

import { fixed } from "../fixed.js";
import { experiments, type Name, type Trial, type Trials } from "./experiments.js";
import { cost, type Ranked } from "./linear.js";

async function open<N extends Name>(name: N): Promise<Trial<N>> {
  const { run, opening } = experiments[name];
  return { settings: opening, result: await run(opening) };
}

export async function openings(): Promise<Trials> {
  const trials = [];
  for (const name of Object.keys(experiments)) trials.push([name, await open(name as Name)]);
  return Object.fromEntries(trials);
}

/** A chapter writes one of these as [[name]]. */
export async function facts(trials: Trials): Promise<Record<string, string>> {
  const page = (name: string): Ranked =>
    trials.ranking.result.baseline.find((ranked) => ranked.name === name) as Ranked;
  const [leader, fresh] = [page("A"), page("E")];
  const [scoreGap, freshGap] = [leader.score - fresh.score, fresh.freshness - leader.freshness];
  const toLead = Math.ceil((10 * scoreGap) / freshGap) / 10;
  const { chosen, limit } = await cost({ boost: toLead });
  return {
    freshA: fixed(leader.freshness),
    freshE: fixed(fresh.freshness),
    scoreGap: fixed(scoreGap),
    freshGap: fixed(freshGap),
    toLead: fixed(toLead, 1),
    freeBoost: fixed(Math.floor(10 * limit) / 10, 1),
    costToLead: fixed(chosen.baseline - chosen.boosted, 3),
  };
}
