// The training behind each figure, and the settings that the figure opens with.

import { cost, line, ranking, remedies, weights } from "./linear.js";
import { margins } from "./losses.js";
import { adaboost, gain, leaves, reliance, residuals, shapes, stagewise, swap } from "./trees.js";

interface Experiment<Settings, Result> {
  run(settings: Settings): Promise<Result>;
  opening: Settings;
}

function experiment<Settings, Result>(
  run: (settings: Settings) => Promise<Result>,
  opening: NoInfer<Settings>,
): Experiment<Settings, Result> {
  return { run, opening };
}

const declared = {
  ranking: experiment(ranking, { boost: 1 }),
  remedies: experiment(remedies, { factor: 5 }),
  line: experiment(line, { boost: 2 }),
  weights: experiment(weights, { model: "logistic", boost: 2 }),
  stagewise: experiment(stagewise, { round: 2 }),
  margins: experiment(margins, { margin: -1 }),
  adaboost: experiment(adaboost, { round: 1, boost: 2.5 }),
  residuals: experiment(residuals, { round: 6, boost: 4 }),
  leaves: experiment(leaves, { boost: 2 }),
  shapes: experiment(shapes, { boost: 4 }),
  swap: experiment(swap, { pulls: [-4, 2, -1, 1, 3, -2, 4, -3] }),
  gain: experiment(gain, { boost: 8 }),
  cost: experiment(cost, { boost: 1.6 }),
  reliance: experiment(reliance, { boost: -2 }),
};

export type Name = keyof typeof declared;
export type SettingsOf<N extends Name> = (typeof declared)[N]["opening"];
export type ResultOf<N extends Name> = Awaited<ReturnType<(typeof declared)[N]["run"]>>;

/** A result, with the settings that gave it. */
export interface Trial<N extends Name> {
  settings: SettingsOf<N>;
  result: ResultOf<N>;
}

export type Trials = { [N in Name]: Trial<N> };

export const experiments = declared as { [N in Name]: Experiment<SettingsOf<N>, ResultOf<N>> };
