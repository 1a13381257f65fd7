#pragma once

#include <functional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace featureboost {

// A user's own loss. Fills in the gradient and the hessian of each row, given its label and score.
using LossFunction = std::function<void(std::span<const double> y, std::span<const double> score,
                                        std::span<double> gradient, std::span<double> hessian)>;

// Options as the user gave them, before any check: JSON's kinds of value, or a function.
struct Value {
  struct Member;
  using List = std::vector<Value>;
  using Object = std::vector<Member>;

  std::variant<std::monostate, bool, double, std::string, List, Object, LossFunction> content;

  // Null if the value is of another kind.
  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&content);
  }
};

struct Value::Member {
  std::string name;
  Value value;
};

}  // namespace featureboost
