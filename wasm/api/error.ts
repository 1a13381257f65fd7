/** Something decided on the user's behalf: rows left out, a column renamed, a solver stopped early. */
export interface Note {
  code: string;
  message: string;
  column?: string;
  line?: number;
}

/** The only error that bad input raises. The package stays usable after it. */
export class FeatureBoostError extends Error {
  override readonly name = "FeatureBoostError";
  readonly code: string;
  readonly column?: string;
  readonly line?: number;

  constructor({ code, message, column, line }: Note, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.column = column;
    this.line = line;
  }
}
