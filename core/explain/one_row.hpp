// How one model treats one row of the table.

#pragma once

#include <string>
#include <vector>

#include "explain/study.hpp"

namespace featureboost {

struct Reasons {
  double base = 0;
  std::vector<double> contributions;  // Each input's SHAP value.
  double score = 0;
  double response = 0;
};

[[nodiscard]] Reasons reasons(const Study& study, std::size_t side, std::uint32_t row);

// The row's way down each tree, as "L" and "R".
[[nodiscard]] std::vector<std::string> paths(const Study& study, std::size_t side,
                                             const Forest& forest, std::uint32_t row);

}  // namespace featureboost
