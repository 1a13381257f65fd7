// Tasks that try boosts other than the user's.

import {
  FeatureBoostError,
  type Goal,
  type Lever,
  type RunOptions,
  type SweepPoint,
  solveBoost,
  sweep,
} from "featureboost";
import { toBoosts } from "./plan.js";
import { tableOf } from "./tables.js";
import type { Training } from "./tasks.js";

export const costTasks = {
  async sweep(
    run: RunOptions,
    { dataset, options, boosts }: Training,
    over: Lever & { values: number[] },
  ): Promise<SweepPoint[]> {
    return sweep(
      await tableOf(dataset, run),
      { ...options, boosts: toBoosts(boosts), ...run },
      over,
    );
  },

  async solve(
    run: RunOptions,
    { dataset, options, boosts }: Training,
    goal: Lever & Goal,
  ): Promise<number> {
    return solveBoost(
      await tableOf(dataset, run),
      { ...options, boosts: toBoosts(boosts), ...run },
      goal,
    );
  },

  /** The furthest boost one way that costs nothing measurable, given that a boost of 0 does not. */
  async freeEnd(
    run: RunOptions,
    training: Training,
    lever: Lever,
    direction: 1 | -1,
  ): Promise<number> {
    try {
      return await costTasks.solve(run, training, { ...lever, cost: "unmeasurable", direction });
    } catch (error) {
      if (error instanceof FeatureBoostError && error.code === "no-solution")
        return direction * Infinity;
      throw error;
    }
  },
};
