#include <utility>

#include "options/controls.hpp"

namespace featureboost {
namespace {

// The levels of one feature are next to each other, as they were read.
Value::Object write_boosts(const std::vector<NamedBoost>& boosts) {
  Value::Object features;
  for (const NamedBoost& boost : boosts) {
    if (!boost.level) {
      features.push_back({boost.feature, {boost.strength}});
      continue;
    }
    if (features.empty() || features.back().name != boost.feature)
      features.push_back({boost.feature, {Value::Object{}}});
    std::get<Value::Object>(features.back().value.content)
        .push_back({*boost.level, {boost.strength}});
  }
  return features;
}

}  // namespace

Value write_options(const Options& options, const Problem& problem) {
  Value::Object written;
  written.reserve(controls().size());
  const auto add_text = [&](const char* name, const std::optional<std::string>& text) {
    if (text) written.push_back({name, {*text}});
  };
  const Target& target = problem.target;
  add_text("target", options.data.roles.target);
  add_text("model", std::string(name_of(options.model)));
  if (!target.classes.empty()) add_text("positive", target.positive_class());
  add_text("group", options.data.roles.group);
  add_text("weight", options.data.roles.weight);
  add_text("orderBy", options.data.order_by);

  Value::List features(problem.features.size());
  for (std::size_t i = 0; i < features.size(); ++i)
    features[i].content = problem.features[i].name();
  written.push_back({"features", {std::move(features)}});
  written.push_back({"boosts", {write_boosts(options.boosts)}});
  Value::Object monotone;
  for (const auto& [name, sign] : options.monotone) monotone.push_back({name, {1.0 * sign}});
  written.push_back({"monotone", {std::move(monotone)}});

  for (const Control& control : controls()) {
    if (!control.applies(options)) continue;
    const double value = options.tuning.*control.field;
    if (control.kind == ControlKind::choice) {
      add_text(control.name, std::string(control.choices[static_cast<std::size_t>(value)]));
    } else {
      written.push_back({control.name, {value}});
    }
  }
  return {std::move(written)};
}

}  // namespace featureboost
