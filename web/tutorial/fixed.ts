import { alignedFormat } from "../text/numbers.js";

/** Readings keep their decimal places, so that they hold still as a slider moves. */
export function fixed(value: number, decimals = 2): string {
  return alignedFormat(1, decimals + 1)(value);
}
