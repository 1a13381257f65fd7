import { FeatureBoostError } from "./error.js";
import type { LossFunction } from "./options.js";

/** @internal A user's loss as the core calls it. */
export interface LossAdapter {
  /** Its arguments are views of WASM memory. It returns false instead of throwing through the core. */
  call(
    y: Float64Array,
    score: Float64Array,
    gradient: Float64Array,
    hessian: Float64Array,
  ): boolean;
  /** Why the call returned false. */
  failure?: unknown;
}

function checkLength(name: string, values: ArrayLike<number> | undefined, rows: number): void {
  if (values?.length === rows) return;
  const message = `The loss function must return a ${name} with one number for each of the ${rows} rows.`;
  throw new FeatureBoostError({ code: "custom-loss", message });
}

/** @internal */
export function adaptLoss(loss: LossFunction): LossAdapter {
  const adapter: LossAdapter = {
    call(y, score, gradient, hessian) {
      try {
        const rows = y.length;
        const result = loss(y.slice(), score.slice());
        checkLength("gradient", result?.gradient, rows);
        gradient.set(result.gradient);
        if (result.hessian === undefined) {
          hessian.fill(1);
        } else {
          checkLength("hessian", result.hessian, rows);
          hessian.set(result.hessian);
        }
        return true;
      } catch (failure) {
        adapter.failure = failure;
        return false;
      }
    },
  };
  return adapter;
}
