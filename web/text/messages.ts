// The core's errors and notes name options as the API does. The page has labels for them.

const labels = new Map([
  ["earlyStopping", "Early stopping"],
  ["holdout", "Held-out share"],
  ["huberDelta", "Huber delta"],
  ["l2", "L2 penalty"],
  ["learningRate", "Learning rate"],
  ["maxStep", "Step cap"],
  ["minLeafWeight", "Least leaf weight"],
  ["skipLines", "Lines to skip"],
  ["subsample", "Row sample"],
  ['dateOrder to "dmy"', "Dates to Day first"],
  ['dateOrder to "mdy"', "Dates to Month first"],
  ['decimal to ","', "Decimal mark to Comma"],
  ['decimal to "."', "Decimal mark to Point"],
  ['encoding to "utf-16le"', "Encoding to UTF-16"],
  ["header to true", "First row to Names"],
]);

/** Quoted text is the user's own, and is matched only so that it is passed over. */
const names = new RegExp(`"[^"]*"|(?<=^| )(${[...labels.keys()].join("|")})(?=[,.]?( |$))`, "g");

export function inPageWords(message: string): string {
  return message.replace(names, (found) => labels.get(found) ?? found);
}
