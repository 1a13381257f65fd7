// The element's one set of style sheets, which serves every part.

import { unsafeCSS } from "lit";
import charts from "../styles/charts.css?inline";
import colours from "../styles/colours.css?inline";
import controls from "../styles/controls.css?inline";
import fields from "../styles/fields.css?inline";
import layout from "../styles/layout.css?inline";
import summary from "../styles/results.css?inline";
import theme from "../styles/theme.css?inline";
import tree from "../styles/tree.css?inline";
import views from "../styles/views.css?inline";

const shared = [colours, theme, layout, fields, controls, summary, views, charts, tree];
const ofViews = import.meta.glob<string>("../views/**/*.css", {
  query: "?inline",
  import: "default",
  eager: true,
});

export const styles = [...shared, ...Object.values(ofViews)].map(unsafeCSS);
