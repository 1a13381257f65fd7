// The types of "featureboost/element", which defines <feature-boost> when it is imported.

import type { Effect, Metric } from "featureboost";

/** Data source, settings and view, as plain JSON. It names a file but does not hold its cells. */
export interface FeatureBoostState {
  version: 1;
  data: {
    source: { kind: "sample"; name: string } | { kind: "file"; name: string; size: number };
    reading: object;
  };
  settings: {
    target: string;
    options: Record<string, string | number>;
    ignored: string[];
    boosts: { feature: string; level?: string; strength: number }[];
    monotone: [feature: string, direction: 1 | -1][];
  };
  view: { name: string };
}

export interface FeatureBoostEvents {
  change: CustomEvent<FeatureBoostState>;
  result: CustomEvent<{ metrics: Metric[]; effects: Effect[] }>;
}

export interface FeatureBoostMembers {
  /** Undefined until there is data. Setting a document that is not valid throws a TypeError. */
  state: FeatureBoostState | undefined;
  /** `state` with every default and guess written out. Undefined until the core has checked it. */
  readonly resolvedState: FeatureBoostState | undefined;
  /** The open file, unless the data is a sample. */
  readonly file: File | undefined;
  /** Reads a CSV and trains on it, with a state's settings if one is given. */
  open(file: File, state?: FeatureBoostState): void;
}

export type FeatureBoostElement = FeatureBoostMembers & {
  addEventListener<Name extends keyof FeatureBoostEvents>(
    name: Name,
    listener: (event: FeatureBoostEvents[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
} & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "feature-boost": FeatureBoostElement;
  }
}
