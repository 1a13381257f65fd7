import type { Handle } from "./core.js";
import type { Note } from "./error.js";
import type { RunOptions } from "./job.js";

/** Dates are days since 1970-01-01. Text columns (ids, free text) are not features by default. */
export type ColumnType = "number" | "category" | "date" | "text";

export interface CsvOptions extends RunOptions {
  /** A TextDecoder label. Default "utf-8". */
  encoding?: string;
  delimiter?: string;
  decimal?: "." | ",";
  dateOrder?: "dmy" | "mdy";
  header?: boolean;
  skipLines?: number;
  /** Further spellings of a missing value. */
  missing?: string[];
  types?: Record<string, ColumnType>;
}

/** How a file was read, whether that was asked for or guessed. */
export interface Dialect {
  encoding: string;
  delimiter: string;
  decimal: "." | ",";
  dateOrder?: "dmy" | "mdy";
  header: boolean;
  skipLines: number;
  /** The spellings that were read as missing. */
  missing: string[];
}

/** The values of a column that are not missing. Counts of distinct numbers stop at 1,000. */
export type Distribution = { distinct: number } & (
  | { kind: "histogram"; min: number; max: number; mean: number; counts: Uint32Array }
  | { kind: "levels"; commonest: { level: string; count: number }[] }
);

export interface Table {
  readonly rowCount: number;
  readonly columns: readonly {
    name: string;
    type: ColumnType;
    missing: number;
    levels?: readonly string[];
  }[];
  readonly notes: readonly Note[];
  /** Tables from `readCsv`. */
  readonly dialect?: Dialect;
  /** All rows, or only those given. */
  values(column: string, rows?: ArrayLike<number>): (number | string | null)[];
  distribution(column: string): Distribution;
  /** Frees its memory now. Optional: garbage collection does so too. */
  dispose(): void;
}

/** @internal The core's `std::shared_ptr<Table>`. */
export type TableHandle = Handle;
