// The views, in the order of their tabs.

import { html, type TemplateResult } from "lit";
import type { Session } from "../session/session.js";
import type { ViewState } from "../state/document.js";
import type { PartName } from "../state/show.js";
import type { Report } from "../worker/report.js";
import "./cost.js";
import "./data.js";
import "./effect.js";
import "./rows.js";
import "./score.js";
import "./trees.js";
import "./weights.js";
import "./why.js";

export interface View {
  name: ViewState["name"];
  label: string;
  /** What the `show` attribute calls it. */
  part: PartName;
  /** Default: always. */
  offered?(report: Report | undefined): boolean;
  render(session: Session, width: number): TemplateResult;
}

export const views: View[] = [
  {
    name: "weights",
    label: "Weights",
    part: "weights",
    render: (session, width) =>
      html`<feature-boost-weights .session=${session} .width=${width}></feature-boost-weights>`,
  },
  {
    name: "trees",
    label: "Trees",
    part: "trees",
    offered: (report) => report?.boosted.importance !== undefined,
    render: (session, width) =>
      html`<feature-boost-trees .session=${session} .width=${width}></feature-boost-trees>`,
  },
  {
    name: "effect",
    label: "Effect",
    part: "effect",
    render: (session, width) =>
      html`<feature-boost-effect .session=${session} .width=${width}></feature-boost-effect>`,
  },
  {
    name: "cost",
    label: "Cost",
    part: "cost",
    render: (session, width) =>
      html`<feature-boost-cost .session=${session} .width=${width}></feature-boost-cost>`,
  },
  {
    name: "rows",
    label: "Rows",
    part: "rows",
    render: (session, width) =>
      html`<feature-boost-rows .session=${session} .width=${width}></feature-boost-rows>`,
  },
  {
    name: "why",
    label: "Why",
    part: "why",
    offered: (report) => report?.boosted.importance !== undefined,
    render: (session, width) =>
      html`<feature-boost-why .session=${session} .width=${width}></feature-boost-why>`,
  },
  {
    name: "data",
    label: "Data",
    part: "columns",
    render: (session) => html`<feature-boost-columns .session=${session}></feature-boost-columns>`,
  },
  {
    name: "score",
    label: "Use",
    part: "use",
    render: (session) => html`<feature-boost-score .session=${session}></feature-boost-score>`,
  },
];
