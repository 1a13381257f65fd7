#include "linear/separation.hpp"

#include <algorithm>

#include "base/wording.hpp"

namespace featureboost {
namespace {

std::size_t fastest_growing_term(const Design& design, const Newton& newton) {
  const Vector growth = newton.last_direction().cwiseAbs().rowwise().maxCoeff();
  const auto fastest = std::max_element(design.column_of.begin(), design.column_of.end(),
                                        [&](Index a, Index b) { return growth[a] < growth[b]; });
  return fastest - design.column_of.begin();
}

// One whose rows lack some class. A single step can carry a rare level so far that the loss is flat
// for it, and the search then sees nothing wrong.
std::optional<std::size_t> one_sided_indicator(const Labels& labels, const Design& design,
                                               const Newton& newton) {
  Matrix members = Matrix::Zero(design.rows(), labels.class_count);
  for (Index row = 0; row < design.rows(); ++row)
    members(row, static_cast<Index>(labels.y[row])) = 1;
  const Matrix counts = design.transposed_times(members);
  for (std::size_t term = 0; term < design.terms.size(); ++term) {
    const Index column = design.column_of[term];
    if (design.terms.level[term] == Terms::number || newton.is_fixed(column)) continue;
    for (Index k = 0; k < counts.cols(); ++k) {
      if (counts(column, k) == 0) return term;
    }
  }
  return std::nullopt;
}

}  // namespace

void check_separation(const Problem& problem, const Design& design, const Newton& newton,
                      Model& model) {
  const std::optional<std::size_t> term =
      model.stop.reason == StopReason::separation
          ? fastest_growing_term(design, newton)
          : one_sided_indicator(problem.labels(), design, newton);
  if (!term) return;
  model.stop.reason = StopReason::separation;
  const std::string& name = problem.features[design.terms.input[*term]].name();
  model.notes.push_back({"separation",
                         fill("{}, alone or with other features, separates the classes, so no "
                              "finite weights are best and these are arbitrary. Set l2 above 0.",
                              {quote(name)}),
                         name});
}

}  // namespace featureboost
