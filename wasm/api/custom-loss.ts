import { FeatureBoostError } from "./error.js";
import type { LossFunction } from "./options.js";

/** @internal A user's loss as the core calls it. */
export interface LossAdapter {
  /** Its arguments are views of WASM memory. It returns nothing instead of throwing through the core. */
  call(
    y: Float64Array,
    score: Float64Array,
  ): Record<"gradient" | "hessian", Float64Array> | undefined;
  /** Why the call returned nothing. */
  failure?: unknown;
}

function perRow(name: string, values: ArrayLike<number> | undefined, rows: number): Float64Array {
  if (values?.length === rows) return new Float64Array(values);
  const message = `The loss function must return a ${name} with one number for each of the ${rows} rows.`;
  throw new FeatureBoostError({ code: "custom-loss", message });
}

/** @internal */
export function adaptLoss(loss: LossFunction): LossAdapter {
  const adapter: LossAdapter = {
    call(y, score) {
      try {
        const rows = y.length;
        const result = loss(y.slice(), score.slice());
        return {
          gradient: perRow("gradient", result?.gradient, rows),
          hessian: perRow("hessian", result.hessian ?? new Float64Array(rows).fill(1), rows),
        };
      } catch (failure) {
        adapter.failure = failure;
        return undefined;
      }
    },
  };
  return adapter;
}
