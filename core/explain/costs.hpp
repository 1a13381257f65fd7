// What a boost costs on the held-out rows, in more detail than one metric.

#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "explain/study.hpp"

namespace featureboost {

// Bins of about equal size, from the lowest response to the highest.
struct Calibration {
  std::vector<double> predicted;
  std::vector<double> observed;
  std::vector<std::uint32_t> rows;
};

[[nodiscard]] Calibration calibration(const Study& study, std::size_t side);

// The main metric after some numbers of rounds. Empty if the rows cannot give it.
struct LearningCurve {
  std::vector<std::uint32_t> rounds;
  std::vector<double> values;
};

// Queues the work. The study, forest and result must outlive it.
void trace_learning(Work& work, const Study& study, std::size_t side, const Forest& forest,
                    LearningCurve& result);

enum class SegmentKind { level, range, missing, other };

constexpr std::array<std::string_view, 4> names_of(SegmentKind /*any*/) {
  return {"level", "range", "missing", "other"};
}

struct Segment {
  SegmentKind kind = SegmentKind::other;
  std::optional<std::string> level{};
  std::optional<double> min{};
  std::optional<double> max{};
  std::size_t rows = 0;
  Pair<double> response{};
  std::vector<Metric> metrics{};
};

// A category's commonest levels, or ranges of a number. Where the models rank, a group belongs
// where its best row does.
[[nodiscard]] std::vector<Segment> segments(const Study& study, const Column& column);

}  // namespace featureboost
