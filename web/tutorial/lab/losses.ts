// The formulas of the essay's table of losses, for the one figure that trains nothing.

import { ticks } from "d3-array";
import type { Point } from "../../charts/plot.js";

const formulas: Record<string, (margin: number) => [loss: number, pull: number]> = {
  Exponential: (m) => [Math.exp(-m), Math.exp(-m)],
  Hinge: (m) => [Math.max(0, 1 - m), Number(m < 1)],
  Logistic: (m) => [Math.log1p(Math.exp(-m)), 1 / (1 + Math.exp(m))],
};

export async function margins({
  margin,
}: Record<"margin", number>): Promise<
  { name: string; curve: Point[]; loss: number; pull: number }[]
> {
  return Object.entries(formulas).map(([name, formula]) => {
    const [loss, pull] = formula(margin);
    const curve = ticks(-1.6, 3, 46).map((at): Point => [at, formula(at)[0]]);
    return { name, curve, loss, pull };
  });
}
