// Takes a block of rows down one tree.

#pragma once

#include "model/routes.hpp"

namespace featureboost {

// Adds the value of each loaded row's leaf to its sum.
void add_leaf_values(const Routes::Tree& tree, std::size_t rows, double* sums);

}  // namespace featureboost
