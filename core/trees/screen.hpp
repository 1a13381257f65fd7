// Most features cannot hold a node's best split. The screen finds that out quickly: four features
// at a time, in single precision, and ignoring the bounds on leaves, which can only lower a split's
// worth.

#pragma once

#include <span>

#include "trees/histogram.hpp"

namespace featureboost {

// For each number feature, a ceiling on the summed worth of the children of any of its splits.
// All quantities are in fixed-point units. Other features' ceilings are left as they are.
void screen(const FeatureSet& features, const Histogram& histogram, Cell total, double l2,
            double least_weight, std::span<double> ceilings);

}  // namespace featureboost
