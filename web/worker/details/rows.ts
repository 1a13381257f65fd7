import type { MovedQuery, Movers, Pair, Reasons, ScoredRow } from "featureboost";
import { formatCell, formatColumn } from "../../text/numbers.js";
import type { Subject } from "./subject.js";

/** A row with the cells that help to recognise it, written out. */
export interface ListedRow extends ScoredRow {
  /** From the table's first text column, such as an id or a title. */
  title?: string;
  target: string;
  lever: string;
}

export interface RowsDetail extends Pick<Movers, "rose" | "fell"> {
  winners: ListedRow[];
  losers: ListedRow[];
  queries: (MovedQuery & { name: string })[];
  /** The chosen row: the view's, or else the one that gained most. */
  chosen: Pick<ListedRow, "row" | "title" | "target"> & {
    heldOut: boolean;
    group?: string;
    /** In the order of the model's features. */
    cells: string[];
    reasons: Pair<Reasons>;
  };
  /** The chosen row's query, if the model ranks and the row is held out. */
  query?: ListedRow[];
}

export async function rowsDetail(subject: Subject): Promise<RowsDetail> {
  const { table, comparison, view, shownClass, lever, ask } = subject;
  const { features, options } = comparison.boosted;
  const types = new Map(table.columns.map(({ name, type }) => [name, type]));
  const cell = (column: string, row: number): string =>
    formatCell(table.values(column, [row])[0] ?? null, types.get(column));
  const titles = table.columns.find(({ name, type }) => type === "text" && name !== options.group);
  const titleOf = (row: number): string | undefined => titles && cell(titles.name, row);
  const list = (rows: ScoredRow[]): ListedRow[] => {
    const numbers = rows.map(({ row }) => row);
    const column = (name: string): string[] =>
      formatColumn(table.values(name, numbers), types.get(name));
    const [targets, levers] = [column(options.target), column(lever.feature)];
    return rows.map((scored, index) => ({
      ...scored,
      title: titleOf(scored.row),
      target: targets[index] ?? "",
      lever: levers[index] ?? "",
    }));
  };
  const groupOf = (row: number): string | undefined => options.group && cell(options.group, row);

  const { winners, losers, rose, fell, queries } = await ask("movers");
  const row =
    view.row !== undefined && view.row < table.rowCount
      ? view.row
      : (winners[0]?.row ?? comparison.holdoutRows[0] ?? 0);
  const heldOut = comparison.holdoutRows.includes(row);
  return {
    rose,
    fell,
    winners: list(winners),
    losers: list(losers),
    queries: queries.map((query) => ({ ...query, name: groupOf(query.row) ?? "All rows" })),
    chosen: {
      row,
      title: titleOf(row),
      target: cell(options.target, row),
      heldOut,
      group: groupOf(row),
      cells: features.map(({ name }) => cell(name, row)),
      reasons: await ask("reasons", { row, class: shownClass }),
    },
    query: heldOut && queries.length > 0 ? list(await ask("query", { row })) : undefined,
  };
}
