// AdaBoost beside scikit-learn's, for each round.

import { fitting, ourWork, predictHeldOut } from "./dataset.mjs";
import { generate } from "./generate.mjs";
import { loadNative } from "./native.mjs";
import { race } from "./race.mjs";
import { againstBest, raceCells, size, tabulate } from "./report.mjs";

const options = { model: "adaboost", rounds: 100 };

const cases = [
  { name: size(1_000, 28), rows: 1_000, peerRounds: 100 },
  { name: size(100_000, 28), rows: 100_000, peerRounds: 4, target: [30, 100] },
];

async function measure({ rows, peerRounds: rounds, target }) {
  const data = generate({ rows });
  const native = await loadNative(data, options);
  const judge = async (model) =>
    native.judge("held_out_metric", [await predictHeldOut(data, model, { rounds })]);
  const roundsOf = (model) => model.stop.iterations;
  const result = await race(
    ourWork(data, fitting(data, options), native && judge, roundsOf),
    () => [{ ...native.entrant("scikit-learn", "time_adaboost", { rounds }), threaded: false }],
  );
  const Accuracy = againstBest(result, `After ${rounds} rounds,`, true);
  return raceCells(result, target, { Accuracy });
}

const caption =
  "Times are for one round of stumps. Ours is a hundredth of 100 rounds, binning included. " +
  "scikit-learn has no work to share between rounds, so the large case runs only 4 of them. " +
  "It cannot use a second thread. Accuracy is the share of held-out rows classed rightly.";

export const run = () => tabulate("AdaBoost", caption, cases, measure);
