import type { Dependence, Distribution, Feature, Pair, Shape } from "featureboost";
import { distributionOf } from "../tables.js";
import { both, type Subject } from "./subject.js";

/** What the score does along one feature. */
export interface Term extends Pair<Shape> {
  feature: Feature;
  distribution: Distribution;
}

export interface EffectDetail {
  /** The additive model's, for every feature. */
  terms?: Term[];
  /** Any other model's, for the lever's feature. */
  dependence?: Dependence & Pick<Term, "feature" | "distribution">;
}

export async function effectDetail(subject: Subject): Promise<EffectDetail> {
  const { table, comparison, shownClass, lever, ask } = subject;
  const { kind, features } = comparison.boosted;
  const about = (feature: Feature): Pick<Term, "feature" | "distribution"> => ({
    feature,
    distribution: distributionOf(table, feature.name),
  });
  if (kind === "additive") {
    const terms = features.map((feature) => ({
      ...about(feature),
      ...both(comparison, (model) => model.shape(feature.name, { class: shownClass })),
    }));
    return { terms };
  }
  const feature = features.find(({ name }) => name === lever.feature);
  const dependence = await ask("dependence", { feature: lever.feature, class: shownClass });
  return { dependence: feature && { ...dependence, ...about(feature) } };
}
