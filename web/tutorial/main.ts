// The tutorial's script: brings its figures, exercises and table of contents to life.

import { followChapters } from "./contents.js";
import { startExercises } from "./exercises.js";
import type { Figure } from "./figure.js";
import { adaboost } from "./figures/adaboost.js";
import { margins, stagewise } from "./figures/additive.js";
import { cost, reliance } from "./figures/cost.js";
import { line, weights } from "./figures/linear.js";
import { ranking, remedies } from "./figures/problem.js";
import { gain, swap } from "./figures/splits.js";
import { leaves, residuals, shapes } from "./figures/trees.js";
import type { Name, Trials } from "./lab/experiments.js";
import { startFigure } from "./live-figure.js";

/** From the build. */
declare const OPENINGS: Trials;

const figures: { [N in Name]: Figure<N> } = {
  ranking,
  remedies,
  line,
  weights,
  stagewise,
  margins,
  adaboost,
  residuals,
  leaves,
  shapes,
  swap,
  gain,
  cost,
  reliance,
};

function start<N extends Name>(name: N): void {
  startFigure(name, figures[name], OPENINGS[name]);
}

startExercises();
for (const name of Object.keys(figures)) start(name as Name);
followChapters();
