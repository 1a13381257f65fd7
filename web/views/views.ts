// The views, in the order of their tabs.

import type { tabs } from "../state/show.js";
import "./cost.js";
import "./data.js";
import "./effect.js";
import "./rows.js";
import "./use.js";
import "./trees.js";
import "./weights.js";
import "./why.js";

export interface View {
  /** What the `show` attribute calls it. Its element is <feature-boost-PART>. */
  part: keyof typeof tabs;
  label: string;
  needsTrees?: boolean;
  /** Whether it draws the report and not the settings, and so can rest while a model trains. */
  rests?: boolean;
}

export const views: View[] = [
  { part: "weights", label: "Weights" },
  { part: "trees", label: "Trees", needsTrees: true, rests: true },
  { part: "effect", label: "Effect", rests: true },
  { part: "cost", label: "Cost" },
  { part: "rows", label: "Rows", rests: true },
  { part: "why", label: "Why", needsTrees: true, rests: true },
  { part: "columns", label: "Data" },
  { part: "use", label: "Use" },
];
