export { FeatureBoostError, type Note } from "./error.js";
export type { RunOptions } from "./job.js";
export type * from "./model-types.js";
export type * from "./options.js";
export type { ColumnType, CsvOptions, Dialect, Distribution, Table } from "./table.js";
export type * from "./training-types.js";
