// What each sample is, and the settings that it opens with.

import type { SampleName, Settings, ViewState } from "../state/document.js";
import { newSettings } from "../state/edits.js";

export interface Sample {
  label: string;
  about: string;
  settings: Settings;
  view?: Partial<ViewState>;
}

export const samples: Record<SampleName, Sample> = {
  search: {
    label: "Search ranking (synthetic)",
    about: "Ten results for each query. Clicks underrate how fresh a page is.",
    settings: {
      ...newSettings("clicks", { group: "query" }),
      boosts: [{ feature: "freshness", strength: 2 }],
    },
  },
  loans: {
    label: "Loan defaults (synthetic)",
    about: "The lender wants late payments to count for more than history suggests.",
    settings: {
      ...newSettings("default", { model: "logistic" }),
      boosts: [{ feature: "late_payments", strength: 0.2 }],
    },
  },
  line: {
    label: "A straight line (synthetic)",
    about: "Points on y = 0.4 + 0.2x. A boost adds to the slope and leaves the intercept.",
    settings: {
      ...newSettings("y", { model: "least-squares", anchor: "zero" }),
      boosts: [{ feature: "x", strength: 2 }],
    },
    view: { units: "raw" },
  },
  countries: {
    label: "Life expectancy",
    about: "Countries from 1955 to 2005. Adapted from gapminder.org, CC BY 4.0.",
    settings: {
      ...newSettings("life_expectancy", { model: "additive", depth: 1 }),
      boosts: [{ feature: "year", strength: 0.15 }],
    },
    view: { name: "effect" },
  },
  penguins: {
    label: "Penguin species",
    about: "Measured by Kristen Gorman and Palmer Station LTER, CC0.",
    settings: {
      ...newSettings("Species", { positive: "Gentoo" }),
      boosts: [{ feature: "Body Mass (g)", strength: 0.004 }],
    },
  },
};
