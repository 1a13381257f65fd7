#include "explain/costs.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/order.hpp"
#include "explain/estimates.hpp"
#include "loss/queries.hpp"
#include "table/distribution.hpp"

namespace featureboost {
namespace {

constexpr std::size_t calibration_bins = 10;
constexpr std::size_t most_checkpoints = 50;
constexpr std::size_t most_ranges = 5;
constexpr std::size_t most_segment_levels = 12;

std::vector<double> segment_values(const Study& study, const Column& column) {
  std::vector<double> values = column.gather(study.holdout.rows);
  if (!study.ranks) return values;
  const Labels& labels = study.holdout.labels;
  for (const Positions& members : labels.group_members()) {
    const double of_best = values[members[rank_by_score(members, labels.y)[0]]];
    for (const std::uint32_t member : members) values[member] = of_best;
  }
  return values;
}

void measure(const Study& study, const Positions& members, Segment& segment) {
  std::vector<bool> marks(study.holdout.rows.size());
  for (const std::uint32_t member : members) marks[member] = true;
  const Labels labels = study.holdout.subset(marks, true).labels;
  Pair<std::vector<double>> scores;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::vector<double>& all = study.trained[side]->held_scores;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (marks[i % marks.size()]) scores[side].push_back(all[i]);
    }
    segment.response[side] =
        labels.mean(study.own_responses(scores[side]), first_positions(labels.size()));
  }
  segment.rows = members.size();
  std::vector<Note> unsaid;
  for (const MetricKind kind : study.metrics)
    judge(kind, study.judging(labels, {scores.baseline, scores.boosted}), segment.metrics, unsaid);
}

}  // namespace

Calibration calibration(const Study& study, std::size_t side) {
  const Labels& labels = study.holdout.labels;
  const std::vector<double> responses = study.own_responses(study.trained[side]->held_scores);
  std::vector<double> outcomes = labels.y;
  for (double& y : outcomes) y = labels.outputs > 1 ? static_cast<double>(y == study.output) : y;
  Calibration result;
  for (const Positions& bin : equal_ranges(responses, calibration_bins)) {
    result.predicted.push_back(labels.mean(responses, bin));
    result.observed.push_back(labels.mean(outcomes, bin));
    result.rows.push_back(bin.size());
  }
  return result;
}

void trace_learning(Work& work, const Study& study, std::size_t side, const Forest& forest,
                    LearningCurve& result) {
  const std::size_t rounds = forest.round.empty() ? 0 : forest.round.back() + 1;
  const std::size_t checkpoints = std::min(rounds, most_checkpoints);
  const auto rounds_after = [=](std::size_t passed) -> std::int32_t {
    return passed < 2 ? passed : 1 + (rounds - 1) * (passed - 1) / (checkpoints - 1);
  };
  const auto scores = std::make_shared<std::vector<double>>();
  const auto estimate = std::make_shared<Estimator>(study.metrics[0], study.judging());
  std::vector<double>& known = study.trained[side]->learning;
  result.values = known;
  work.each(known.empty() ? checkpoints : 0, [=, &work, &study, &forest, &result,
                                              read = study.reader()](std::size_t checkpoint) {
    const std::int32_t first = rounds_after(checkpoint);
    const std::int32_t end = rounds_after(checkpoint + 1);
    (first == 0 ? score_rows : add_scores)(
        work, study.model(side), read, study.holdout.rows, *scores,
        [&](std::size_t tree) { return forest.round[tree] >= first && forest.round[tree] < end; });
    work.then([scores, estimate, &result] {
      if (const std::optional<Estimate> metric = (*estimate)(*scores))
        result.values.push_back(metric->value);
    });
  });
  work.then([rounds_after, &known, &result] {
    known = result.values;
    while (result.rounds.size() < known.size())
      result.rounds.push_back(rounds_after(result.rounds.size() + 1));
  });
}

std::vector<Segment> segments(const Study& study, const Column& column) {
  const std::vector<double> values = segment_values(study, column);
  std::vector<Segment> result;
  const auto add = [&](SegmentKind kind, const std::function<bool(double)>& holds) {
    Positions members = first_positions(values.size());
    std::erase_if(members, [&](std::uint32_t position) { return !holds(values[position]); });
    if (!members.empty()) measure(study, members, result.emplace_back(Segment{kind}));
  };
  if (column.has_levels()) {
    const Positions shown = commonest_codes(values, column.level_count(), most_segment_levels);
    for (const std::uint32_t code : shown) {
      add(SegmentKind::level, [&](double value) { return value == code; });
      result.back().level = column.level(code);
    }
    add(SegmentKind::other, [&](double value) {
      return !std::isnan(value) && std::find(shown.begin(), shown.end(), value) == shown.end();
    });
  } else {
    for (const Positions& range : equal_ranges(values, most_ranges)) {
      measure(study, range,
              result.emplace_back(
                  Segment{SegmentKind::range, {}, values[range.front()], values[range.back()]}));
    }
  }
  add(SegmentKind::missing, [](double value) { return std::isnan(value); });
  return result;
}

}  // namespace featureboost
