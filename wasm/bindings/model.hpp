#pragma once

#include "model/model.hpp"
#include "to_js.hpp"

namespace featureboost {

// { data, importance }: the model as plain data, and each feature's importance if it has trees.
void write(Tape& tape, const Model& model);

}  // namespace featureboost
