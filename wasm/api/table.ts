import { Failure, type Handle, type Outcome, unwrap } from "./core.js";
import { FeatureBoostError, type Note } from "./error.js";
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
export interface TableHandle extends Handle {
  describe(): Outcome<Pick<Table, "rowCount" | "columns" | "notes">>;
  values(column: string, rows?: number[]): Outcome<Float64Array | (string | null)[]>;
  distribution(column: string): Outcome<Distribution>;
  /** What training keeps between calls. It is freed with the table. */
  trainer?: Handle;
}

function free(handle: TableHandle): void {
  handle.trainer?.delete();
  handle.delete();
}

/** A disposed table stays as a key, so that it can be told from something that never was one. */
const handles = new WeakMap<Table, TableHandle | "disposed">();
const collected = new FinalizationRegistry<TableHandle>(free);

/** @internal */
export function handleOf(table: Table): TableHandle {
  const handle = handles.get(table);
  if (handle === undefined) {
    const message = "This is not a table. Pass the awaited result of readCsv or fromColumns.";
    throw new FeatureBoostError({ code: "bad-argument", message });
  }
  if (handle === "disposed") {
    const message = "This table was disposed of. Read its data again.";
    throw new FeatureBoostError({ code: "disposed", message });
  }
  return handle;
}

/** @internal Takes over the handle, and frees it when the table is disposed of or collected. */
export function tableOf(handle: TableHandle, dialect?: Dialect): Table {
  const description = handle.describe();
  if (description instanceof Failure) handle.delete();
  const table: Table = {
    ...unwrap(description),
    ...(dialect && { dialect }),
    values(column, rows) {
      const values = unwrap(handleOf(table).values(column, rows && Array.from(rows)));
      if (Array.isArray(values)) return values;
      return Array.from(values, (value) => (Number.isNaN(value) ? null : value));
    },
    distribution: (column) => unwrap(handleOf(table).distribution(column)),
    dispose() {
      if (collected.unregister(table)) free(handle);
      handles.set(table, "disposed");
    },
  };
  handles.set(table, handle);
  collected.register(table, handle, table);
  return table;
}
