// The table of controls: each option's range, default and scope, declared once. It drives the
// checks here and the controls on the page.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "options/options.hpp"

namespace featureboost {

enum class ControlKind { number, integer, choice };

constexpr std::array<std::string_view, 3> names_of(ControlKind /*any*/) {
  return {"number", "integer", "choice"};
}

struct Control {
  const char* name;
  const char* label;
  const char* description;
  double Tuning::* field;
  ControlKind kind;
  double min;
  double max;
  // These may read any control that comes earlier in the table.
  bool (*applies)(const Options&);
  double (*fallback)(const Options&);
  std::span<const std::string_view> choices{};
};

[[nodiscard]] std::span<const Control> controls();

// The losses that a model can train on.
[[nodiscard]] std::vector<LossKind> losses_of(ModelKind model);

// Whether a loss is worth offering for this target.
[[nodiscard]] bool suits(LossKind loss, const Options& options);

struct ModelChoice {
  ModelKind kind;
  std::string label;
  std::string description;
};

[[nodiscard]] std::vector<ModelChoice> models_that_suit(const Options& options);

}  // namespace featureboost
