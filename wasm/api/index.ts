export { FeatureBoostError, type Note } from "./error.js";
export { fromColumns } from "./from-columns.js";
export type { RunOptions } from "./job.js";
export type * from "./model-types.js";
export type * from "./options.js";
export { readCsv } from "./read-csv.js";
export type { ColumnType, CsvOptions, Dialect, Distribution, Table } from "./table.js";
export type * from "./training-types.js";
