#pragma once

#include <functional>

#include "base/work.hpp"
#include "convert.hpp"

namespace featureboost {

// Work that JavaScript steps through. Deleting it early cancels it.
struct Job {
  Work work;
  std::function<Js()> result;
};

}  // namespace featureboost
