// What the sliders and the cost curve have in common.

import { tickStep } from "d3-array";
import type { Lever, LeverSummary, Setup } from "featureboost";
import type { Session } from "../session/session.js";
import { bareLever, withBoost } from "../state/edits.js";

/** A slider reaches this many natural units of the score per standard deviation, each way. */
const reachInUnits = 2;
const stepsEachWay = 50;

/** A round step, and the multiple of it that is nearest to the wanted reach. */
export function roundReach(wanted: number): { step: number; reach: number } {
  const step = tickStep(0, wanted, stepsEachWay);
  return { step, reach: Number((Math.round(wanted / step) * step).toPrecision(12)) };
}

export function naturalReach({ scoreScale }: Setup, { scale }: LeverSummary): number {
  return roundReach((reachInUnits * scoreScale) / scale).reach;
}

/** The views turn to the lever too, and stay with it when a drag passes through zero. */
export function setBoost(session: Session, lever: Lever, strength: number, gesture?: string): void {
  session.view = { ...session.view, lever: bareLever(lever) };
  session.tune(withBoost(session.settings, lever, strength), gesture);
}
