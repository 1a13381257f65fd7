#pragma once

#include "convert.hpp"
#include "model/model.hpp"

namespace featureboost {

// { data, importance }: the model as plain data, and each feature's importance if it has trees.
[[nodiscard]] Js to_js(const Model& model);

}  // namespace featureboost
