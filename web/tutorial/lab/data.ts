// The essay's data. All of it is synthetic, and the same on every call.

import { range } from "d3-array";
import { randomLcg, randomNormal } from "d3-random";
import { fromColumns, readCsv, type Table } from "featureboost";
import { lineCsv, searchCsv } from "../../samples/synthetic.js";

type Traits = Record<"freshness" | "match" | "minutes", number>;

/**
 * Pages of a news site. Their click rate follows the text match, peaks at a middling length and
 * barely notices freshness. `alike` gives every page the same value of some traits.
 */
function pages(count: number, seed: number, alike: Partial<Traits> = {}): Promise<Table> {
  const uniform = randomLcg(seed);
  const normal = randomNormal.source(uniform)();
  const draw = (): number => Math.round(100 * uniform()) / 100;
  const rows = range(count).map(() => {
    const traits = { freshness: draw(), match: draw(), minutes: 1 + 14 * draw(), ...alike };
    const { freshness, match, minutes } = traits;
    const appeal = 2 + 2 * freshness + 8 * match + 4 * Math.exp(-(((minutes - 6) / 3) ** 2));
    const hit = appeal + 2.5 * normal() > 8.5 ? "yes" : "no";
    return { ...traits, rate: appeal + 0.6 * normal(), hit };
  });
  const names = ["freshness", "match", "minutes", "rate", "hit"] as const;
  return fromColumns(Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name])])));
}

export function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

// A table keeps its bins and its baseline model between fits.
export const searches = once(() => readCsv(searchCsv()));
export const straightLine = once(() => readCsv(lineCsv()));
export const manyPages = once(() => pages(1200, 5));
export const fewPages = once(() => pages(40, 8, { minutes: 10 }));
export const pagesByFreshness = once(() => pages(60, 3, { match: 0.3, minutes: 12 }));
export const pagesByLength = once(() => pages(80, 4, { freshness: 0.5, match: 0.3 }));

/** No column here has a missing value. */
export function numbers(table: Table, column: string, rows?: ArrayLike<number>): number[] {
  return table.values(column, rows) as number[];
}

/** Two columns, or a column and numbers that follow its rows, as points. */
export function paired(xs: ArrayLike<number>, ys: ArrayLike<number>): [number, number][] {
  return Array.from(xs, (x, row) => [x, ys[row] ?? Number.NaN]);
}
