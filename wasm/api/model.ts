// Wraps the core's plain model data, and saves and loads it.

import { loadCore, type Outcome, unwrap } from "./core.js";
import { FeatureBoostError } from "./error.js";
import { type ModelData, treesOf, weightsOf } from "./model-data.js";
import type { Model, PredictOptions, Shape } from "./model-types.js";
import { type Dialect, handleOf, type TableHandle } from "./table.js";

/** @internal */
export interface CoreModel {
  data: ModelData;
  importance?: { splits: Int32Array; gain: Float64Array };
}

/** @internal */
export interface ModelBindings {
  checkModel(data: object): Outcome<CoreModel>;
  predict(data: ModelData, table: TableHandle, options: PredictOptions): Outcome<Float64Array>;
  explain(
    data: ModelData,
    table: TableHandle,
    options: object,
  ): Outcome<{ base: number; contributions: Float64Array[] }>;
  shape(data: ModelData, feature: string, options: object): Outcome<Shape>;
}

const format = "featureboost-model";
const version = 1;

/** For what is JSON already. It is quicker than a round trip through text. */
function copyOf<T>(plain: T): T {
  if (typeof plain !== "object" || plain === null) return plain;
  if (Array.isArray(plain)) return plain.map(copyOf) as T;
  const copy = { ...plain };
  for (const name of Object.keys(copy) as (keyof T)[]) {
    if (typeof copy[name] === "object") copy[name] = copyOf(copy[name]);
  }
  return copy;
}

function withPlainArrays(part: object): object {
  return Object.fromEntries(Object.entries(part).map(([name, list]) => [name, Array.from(list)]));
}

/** The dialect says how the training file was read, which toPython repeats. */
function savedForm({ intercepts, terms, forest, ...record }: ModelData, dialect?: Dialect): object {
  return {
    format,
    version,
    ...copyOf({ ...record, ...(dialect && { dialect }) }),
    intercepts: Array.from(intercepts),
    ...(terms && { terms: withPlainArrays(terms) }),
    ...(forest && { forest: withPlainArrays(forest) }),
  };
}

/** @internal */
export function modelOf(
  core: ModelBindings,
  { data, importance }: CoreModel,
  dialect?: Dialect,
): Model {
  const { kind, classes, positive, intercepts, terms, forest } = data;
  return {
    kind,
    options: copyOf(data.options),
    features: copyOf(data.features),
    ...(classes && { classes: copyOf(classes), positive }),
    notes: copyOf(data.notes),
    stop: copyOf(data.stop),
    intercepts: Array.from(intercepts),
    ...(terms && { weights: weightsOf(data, terms) }),
    ...(forest && { trees: treesOf(data, forest) }),
    ...(importance && {
      importance: data.features.map(({ name }, index) => ({
        feature: name,
        splits: importance.splits[index] ?? 0,
        gain: importance.gain[index] ?? 0,
      })),
    }),
    predict: (table, settings = {}) => unwrap(core.predict(data, handleOf(table), settings)),
    explain(table, settings = {}) {
      const { base, contributions } = unwrap(core.explain(data, handleOf(table), settings));
      const named = contributions.map((values, index) => [data.features[index]?.name, values]);
      return { base, contributions: Object.fromEntries(named) };
    },
    shape: (feature, settings = {}) => unwrap(core.shape(data, feature, settings)),
    toJSON: () => savedForm(data, dialect),
  };
}

function refuse(message: string, cause?: unknown): never {
  throw new FeatureBoostError({ code: "bad-model", message }, { cause });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim()); // An editor may have added a byte-order mark.
  } catch (cause) {
    refuse("The saved model is not complete JSON. It may have been cut short.", cause);
  }
}

function readDialect(saved: unknown): Dialect | undefined {
  if (saved === undefined) return undefined;
  const { encoding, delimiter, decimal, dateOrder, header, skipLines, missing } = Object(saved);
  const isWhole =
    Array.isArray(missing) &&
    [encoding, delimiter, ...missing].every((text) => typeof text === "string") &&
    [".", ","].includes(decimal) &&
    [undefined, "dmy", "mdy"].includes(dateOrder) &&
    typeof header === "boolean" &&
    Number.isInteger(skipLines);
  if (!isWhole) refuse("The saved model is damaged: it does not say how its file was read.");
  return copyOf(saved as Dialect);
}

/** Takes `JSON.stringify(model)`, or that text parsed. */
export async function loadModel(saved: string | object): Promise<Model> {
  const content = Object(typeof saved === "string" ? parse(saved) : saved);
  if (content.format !== format || !Number.isInteger(content.version) || content.version < 1) {
    refuse("This is not a saved FeatureBoost model. Pass JSON.stringify(model).");
  }
  if (content.version > version) {
    refuse(
      `This model was saved in format ${content.version}, and this FeatureBoost reads up to ${version}. Use a newer FeatureBoost.`,
    );
  }
  const core = await loadCore<ModelBindings>();
  return modelOf(core, unwrap(core.checkModel(content)), readDialect(content.dialect));
}
