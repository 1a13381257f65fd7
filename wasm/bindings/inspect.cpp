#include "fit/inspect.hpp"

#include <emscripten/bind.h>

#include "training.hpp"

namespace featureboost {

template <class T>
void members(Pair<T>& pair, auto&& member) {
  member("baseline", pair.baseline);
  member("boosted", pair.boosted);
}

void members(Calibration& bins, auto&& member) {
  member("predicted", bins.predicted);
  member("observed", bins.observed);
  member("rows", bins.rows);
}

void members(LearningCurve& curve, auto&& member) {
  member("rounds", curve.rounds);
  member("values", curve.values);
}

void members(Segment& segment, auto&& member) {
  member("kind", segment.kind);
  member("level", segment.level);
  member("min", segment.min);
  member("max", segment.max);
  member("rows", segment.rows);
  member("response", segment.response);
  member("metrics", segment.metrics);
}

void members(Dependence& dependence, auto&& member) {
  member("at", dependence.at);
  member("baseline", dependence.scores.baseline);
  member("boosted", dependence.scores.boosted);
  member("missing", dependence.missing);
}

void members(ScoredRow& row, auto&& member) {
  member("row", row.row);
  member("score", row.score);
  member("response", row.response);
  member("rank", row.rank);
}

void members(MovedQuery& query, auto&& member) {
  member("row", query.row);
  member("rows", query.rows);
  member("moved", query.moved);
  member("ndcg", query.ndcg);
}

void members(Movers& movers, auto&& member) {
  member("winners", movers.winners);
  member("losers", movers.losers);
  member("rose", movers.rose);
  member("fell", movers.fell);
  member("queries", movers.queries);
}

void members(Reasons& reasons, auto&& member) {
  member("base", reasons.base);
  member("contributions", reasons.contributions);
  member("score", reasons.score);
  member("response", reasons.response);
}

void members(TreeTotals& totals, auto&& member) {
  member("splits", totals.splits);
  member("gain", totals.gain);
  member("boostedSplits", totals.boosted_splits);
  member("boostedGain", totals.boosted_gain);
}

void members(GainCurve& curve, auto&& member) {
  member("feature", curve.feature);
  member("thresholds", curve.thresholds);
  member("gains", curve.gains);
  member("best", curve.best);
}

void members(RoundVote& vote, auto&& member) {
  member("weights", vote.weights);
  member("wrong", vote.wrong);
  member("error", vote.error);
  member("beta", vote.beta);
}

void members(RoundState& state, auto&& member) {
  member("pulls", state.pulls);
  member("rankCorrelation", state.rank_correlation);
  member("gain", state.gain);
  member("rival", state.rival);
  member("vote", state.vote);
}

void members(Round& round, auto&& member) {
  member("rows", round.rows);
  member("values", round.values);
  member("baseline", round.states.baseline);
  member("boosted", round.states.boosted);
}

void members(Answer& answer, auto&& member) {
  member("shares", answer.shares);
  member("calibration", answer.calibration);
  member("learning", answer.learning);
  member("segments", answer.segments);
  member("dependence", answer.dependence);
  member("movers", answer.movers);
  member("query", answer.query);
  member("reasons", answer.reasons);
  member("paths", answer.paths);
  member("trees", answer.trees);
  member("round", answer.round);
}

EMSCRIPTEN_BINDINGS(inspect) {
  emscripten::function("startInspect", &start<&inspect, const Js&, const Js&>);
}

}  // namespace featureboost
