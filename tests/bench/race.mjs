// Times FeatureBoost and its peers in turns, so that a change in the machine's speed falls on all.

import { group, least, median, min, sum } from "d3-array";
import { settings } from "./settings.mjs";

/**
 * @typedef {object} Entrant One library, or one way to call it.
 * @property {string} library
 * @property {string} [variant]
 * @property {boolean} [threaded] Whether it can use a second thread.
 * @property {(how: { threads: number, judge: boolean }) => Promise<Run>} run
 *
 * @typedef {object} Run
 * @property {number} seconds
 * @property {number} [units] Trees or rounds, where times are compared for each.
 * @property {number} [accuracy] Needed only when `judge` is set.
 */

/** A lap is one run of everyone. Beyond this many seconds, a warm-up would change nothing. */
const longLap = 10;
const secondsForLaps = 3;
/** Short laps are repeated for this long first, while the engine compiles what they run. */
const secondsToSettle = 1;
/** A variant that is this many times slower than its library's best is not run again. */
const outOfReach = 1.2;

/** The seconds that some work takes, and its result. */
export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [(performance.now() - start) / 1000, result];
}

function lapsAfter(warmUp) {
  if (warmUp > longLap) return 0;
  return Math.max(3, Math.min(warmUp < 0.1 ? 51 : 9, Math.floor(secondsForLaps / warmUp)));
}

const each = ({ seconds, units = 1 }) => seconds / units;
const byLibrary = (entries) => [...group(entries, ({ library }) => library).values()];

async function onTwoThreads({ run, first }) {
  const times = [];
  while (times.length < (first.seconds < 0.3 && !settings.quick ? 3 : 1)) {
    times.push(each(await run({ threads: 2, judge: false })));
  }
  return median(times);
}

/**
 * Median times, with each library's fastest variant.
 * @param {Entrant} ours
 * @param {() => Entrant[] | Promise<Entrant[]>} [enterPeers] Called after our first run, unless --alone.
 */
export async function race(ours, enterPeers) {
  const entries = [];
  const warmUp = async (entrant) =>
    entries.push({ ...entrant, first: await entrant.run({ threads: 1, judge: true }), times: [] });
  await warmUp(ours);
  if (enterPeers && !settings.alone) for (const peer of await enterPeers()) await warmUp(peer);
  const kept = byLibrary(entries).flatMap((variants) => {
    const best = min(variants, ({ first }) => each(first));
    return variants.filter(({ first }) => each(first) <= outOfReach * best);
  });

  const firstLap = sum(kept, ({ first }) => first.seconds);
  const settled = performance.now() + (settings.quick ? 0 : 1000 * (secondsToSettle - firstLap));
  while (performance.now() < settled) {
    for (const { run } of kept) await run({ threads: 1, judge: false });
  }
  const laps = settings.runs ?? lapsAfter(firstLap);
  for (let lap = 0; lap < laps; lap++) {
    for (const { run, times } of kept) times.push(each(await run({ threads: 1, judge: false })));
  }
  for (const entry of kept) {
    entry.seconds = median(entry.times) ?? each(entry.first);
    entry.accuracy = entry.first.accuracy;
  }

  const [ourEntry, ...peers] = byLibrary(kept).map((all) => least(all, ({ seconds }) => seconds));
  // These come last, because idle threads spin for a while and would slow whoever ran next.
  for (const peer of peers) if (peer.threaded) peer.twoThreads = await onTwoThreads(peer);
  return { ours: ourEntry, peers, runs: Math.max(laps, 1) };
}
