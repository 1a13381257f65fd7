// The points of the cost curve, which arrive one by one from whichever workers are free.

import { range, sort } from "d3-array";
import type { Lever, Metric, RunOptions } from "featureboost";
import type { Domain } from "../charts/plot.js";
import { Activity } from "../session/activity.js";
import type { Session } from "../session/session.js";
import { withBoost } from "../state/edits.js";
import { verdict } from "../text/answer.js";
import type { Training } from "../worker/tasks.js";

export type Others = "keep" | "refit";

/** As parts of the slider's reach: the outline first, and more of them near zero, where the range ends. */
const parts = [1, 0.5, 0.25, 0.75, 0.125, 0.375, 0.0625, 0.1875, 0.625, 0.875];

/** Goal seek finds the ends, so that the shading and the form below it cannot disagree. */
async function freeRange(
  { engine }: Session,
  recipe: Training,
  lever: Lever,
  signal?: AbortSignal,
): Promise<Domain> {
  const ends: Domain = [0, 0];
  await engine.spread(
    { signal },
    "freeEnd",
    [
      [recipe, lever, -1],
      [recipe, lever, 1],
    ],
    (index, end) => {
      ends[index] = end;
    },
  );
  return ends;
}

export class CostSweep {
  readonly activity: Activity;
  domain: Domain = [-1, 1];
  /** The boosts on each side of zero beyond which a cost can be measured. They may be infinite. */
  free: Domain | undefined;
  complete = false;
  /** While the chart is being dragged on, its axis must not shrink under the hand. */
  held = false;

  readonly #changed: () => void;
  /** By what becomes of the other weights, then by boost. */
  #found = new Map<Others | undefined, Map<number, Metric[]>>();
  #key = "";
  #started = false;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.activity = new Activity(changed);
  }

  points(others: Others | undefined): [boost: number, metrics: Metric[]][] {
    const [least, most] = this.domain;
    const all = sort(this.#found.get(others) ?? [], ([boost]) => boost);
    return all.filter(([boost]) => boost >= least && boost <= most);
  }

  /** Keeps what has been found. The next `follow` takes up the rest. */
  pause(): void {
    this.#started = this.complete = false;
    this.activity.cancel();
  }

  /** Starts again only if the curve itself has changed, which the lever's own boost never does. */
  follow(session: Session, lever: Lever, reach: number, strength: number): void {
    const { dataset, settings, recipe, plan } = session;
    const key = JSON.stringify([dataset.data, withBoost(settings, lever, 0), lever, reach]);
    if (key !== this.#key) {
      this.pause();
      this.#key = key;
      this.#found = new Map();
      this.free = undefined;
      this.domain = [-reach, reach];
    }
    if (!this.held && Math.abs(strength) <= reach) this.domain = [-reach, reach];
    const [least, most] = this.domain;
    if (strength < least || strength > most) {
      const end = reach * 2 ** Math.ceil(Math.log2(Math.abs(strength) / reach));
      this.domain = strength < 0 ? [-end, most] : [least, end];
      this.pause();
    }
    if (this.#started || !recipe || !plan) return;
    this.#started = true;

    const { others } = plan.setup.options;
    const ways = others ? sort(["keep", "refit"] as const, (way) => way !== others) : [undefined];
    const boosts = new Set([
      0,
      ...parts.flatMap((part) => [part * reach, -part * reach]),
      ...this.domain.flatMap((end) => range(8, 0, -1).map((eighths) => (end * eighths) / 8)),
    ]);
    const found = this.#found;
    const tryAll = (run: RunOptions, values: number[]): Promise<void> => {
      const wanted = ways.flatMap((way) =>
        values.filter((boost) => !found.get(way)?.has(boost)).map((boost) => ({ way, boost })),
      );
      return session.engine.spread(
        run,
        "sweep",
        wanted.map(({ way, boost }) => [
          { ...recipe, options: { ...recipe.options, ...(way && { others: way }) } },
          { ...lever, values: [boost] },
        ]),
        (index, [point]) => {
          const way = wanted[index]?.way;
          if (point) found.set(way, (found.get(way) ?? new Map()).set(point.boost, point.metrics));
          this.#changed();
        },
      );
    };
    this.activity.start(async (run) => {
      await tryAll(run, [...boosts]);
      const [unboosted] = found.get(others)?.get(0) ?? [];
      if (unboosted && !["worse", "too few rows"].includes(verdict(unboosted)))
        this.free ??= await freeRange(session, recipe, lever, run.signal);
      // The band is drawn straight between points, so it needs one at each end of the shading.
      await tryAll({ signal: run.signal }, this.free?.filter(Number.isFinite) ?? []);
      this.complete = true;
    });
  }
}
