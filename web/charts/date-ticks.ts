// Ticks on the boundaries of the calendar and the clock. Dates are days since 1970-01-01.

import { range } from "d3-array";
import { formatDate } from "../text/numbers.js";

export type Tick = [value: number, label: string];

const day = 86_400;
const clockSteps = [1, 2, 5, 15, 30, 60, 120, 300, 900, 1800, 3600, 7200, 14_400, 21_600, 43_200];
const daySteps = [1, 2, 4, 7, 14].map((days) => days * day);
const monthSteps = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 2400, 6000];
/** Weeks are counted from here. */
const firstMonday = 4 * day;

function multiples(least: number, most: number, step: number): number[] {
  return range(Math.ceil(least / step) * step, most + 1e-3, step);
}

function monthOf(days: number): number {
  const date = new Date(days * day * 1000);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

/** `room` gives the fewest days that may part labels of so many characters. */
export function dateTicks(
  least: number,
  most: number,
  room: (characters: number) => number,
): Tick[] {
  // Two midnights give a scale, and the data may have no time of day.
  const steps = Math.floor(most) > Math.ceil(least) ? daySteps : [...clockSteps, ...daySteps];
  // A date is longer than a time of day, but only ever stands beside one.
  const seconds = steps.find((step) => step >= day * room(step < day ? 7 : 10));
  if (seconds) {
    return multiples(least * day - firstMonday, most * day - firstMonday, seconds).map((time) => {
      const days = (time + firstMonday) / day;
      return [days, formatDate(days).replace(/.* /, "")];
    });
  }
  const months = monthSteps.find((step) => 30 * step >= room(step < 12 ? 7 : 4)) ?? 24_000;
  return multiples(monthOf(least), monthOf(most), months)
    .map((month) => new Date(0).setUTCFullYear(0, month) / day / 1000)
    .filter((days) => days >= least)
    .map((days) => [days, formatDate(days).slice(0, months < 12 ? -3 : -6)]);
}
