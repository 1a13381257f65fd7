// What exporters read: the model as it is saved.

import { FeatureBoostError } from "../error.js";
import type { Model } from "../model-types.js";
import type { Dialect } from "../table.js";

/** @internal */
export interface Saved {
  response: "score" | "sigmoid" | "doubled-sigmoid" | "exponential" | "softmax";
  terms?: { mean: number[] };
  /** How the training file was read, if the table came from one. */
  dialect?: Dialect;
}

/** @internal */
export function savedForm(model: Model): Saved {
  if (typeof model?.predict === "function") return model.toJSON() as Saved;
  const message = "This is not a model. Pass the awaited result of fit or loadModel.";
  throw new FeatureBoostError({ code: "bad-argument", message });
}

/** @internal */
export function cannotExport(message: string, column?: string): never {
  throw new FeatureBoostError({ code: "cannot-export", message, column });
}
