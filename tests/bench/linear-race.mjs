// Linear models beside scikit-learn's, to the same objective, standardising included.

import { sum } from "d3-array";
import { fitting, ourWork } from "./dataset.mjs";
import { loadNative } from "./native.mjs";
import { race } from "./race.mjs";
import { raceCells, ratio, tiny } from "./report.mjs";
import { settings } from "./settings.mjs";

export const linearNotes =
  "The peers are `LinearRegression`, `LogisticRegression`, `LinearSVC`, and `LinearSVC` on pairs " +
  "that are listed beforehand. Standardising is included. Every solver is tried on our float64 " +
  "numbers and, with categories, on a sparse matrix. It is stopped as soon as its objective is " +
  "within 1e-6 of ours, or 1e-4 for an SVM, whose intercept `LinearSVC` penalises, and the " +
  "fastest is shown. The gap is its objective over ours, less 1. Where no solver gets there in 2 s, the " +
  'closest is marked "short", and the true ratio is higher. Times in brackets are on two threads. ' +
  "The float32 ratio is against the fastest solver that is given rounded numbers instead.";

export async function raceLinear(data, options) {
  const native = await loadNative(data, options);
  const objectiveOf = (model, table) =>
    native.judge("our_objective", [model.predict(table, { output: "score" })], {
      squares: sum(model.weights, ({ weight, scale }) => (weight * scale) ** 2),
    });
  const enterPeers = async () =>
    (await native.call("tune_solvers", { patience: settings.quick ? 0.05 : 2 })).map((solver) => ({
      ...native.entrant(solver.form === "float32" ? "float32" : "scikit-learn", "time_linear", {
        solver,
      }),
      variant: `${solver.name}, ${solver.form}${solver.short ? ", short" : ""}`,
    }));
  const ours = ourWork(data, fitting(data, options), native && objectiveOf);
  const result = await race(ours, enterPeers);
  const peers = result.peers.filter(({ library }) => library !== "float32");
  const rounded = result.peers.find(({ library }) => library === "float32");
  const [peer] = peers;
  return raceCells({ ...result, peers }, options.model === "logistic" ? [1, 2] : [2, 4], {
    "Ratio on float32": rounded && ratio(rounded.seconds / result.ours.seconds),
    "Its solver": peer?.variant,
    "Objective gap": peer && tiny(peer.accuracy / result.ours.accuracy - 1),
  });
}
