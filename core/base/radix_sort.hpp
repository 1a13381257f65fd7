#pragma once

#include <vector>

namespace featureboost {

// Sorts in linear time. No value may be NaN.
void radix_sort(std::vector<double>& values);

}  // namespace featureboost
