#include <algorithm>
#include <cmath>

#include "base/wording.hpp"
#include "options/controls.hpp"
#include "options/given.hpp"

namespace featureboost {
namespace {

using Names = std::vector<std::string>;

std::optional<std::string> column_name(const Value& given, const char* name) {
  const Value* value = find_option(given, name);
  if (!value) return std::nullopt;
  return expect<std::string>(name, *value, "Give the name of a column.");
}

std::vector<NamedBoost> read_boosts(const Value& value) {
  std::vector<NamedBoost> boosts;
  for (const Value::Member& feature :
       expect<Value::Object>("boosts", value, "Give an object such as { age: 0.02 }.")) {
    const auto add = [&](const std::optional<std::string>& level, const Value& strength) {
      if (!strength.as<double>()) {
        throw Error("bad-boost",
                    fill("Cannot boost {}: the boost is {}. Give a number.",
                         {quote(feature.name), show(strength)}),
                    feature.name);
      }
      boosts.push_back({feature.name, level, *strength.as<double>()});
    };
    if (const auto* levels = feature.value.as<Value::Object>()) {
      for (const Value::Member& level : *levels) add(level.name, level.value);
    } else {
      add(std::nullopt, feature.value);
    }
  }
  return boosts;
}

Monotone read_monotone(const Value& value) {
  Monotone monotone;
  for (const Value::Member& feature :
       expect<Value::Object>("monotone", value, "Give an object such as { age: 1 }.")) {
    monotone.emplace_back(feature.name,
                          read_sign("monotone for " + quote(feature.name), feature.value));
  }
  return monotone;
}

double read_loss(const Value& value, Options& options) {
  std::vector<LossKind> losses = losses_of(options.model);
  if (std::erase(losses, LossKind::custom) > 0 && value.as<LossFunction>()) {
    options.custom_loss = *value.as<LossFunction>();
    return static_cast<int>(LossKind::custom);
  }
  std::vector<std::string_view> names;
  names.reserve(losses.size());
  for (const LossKind loss : losses) names.push_back(name_of(loss));
  const std::string subject = fill("The loss for {}", {name_of(options.model)});
  return static_cast<int>(losses[read_choice(subject, value, names)]);
}

double read_control(const Control& control, const Value& value, Options& options) {
  if (control.field == &Tuning::loss) return read_loss(value, options);
  if (control.kind == ControlKind::choice) return read_choice(control.name, value, control.choices);
  const double number = read_number(control.name, value, control.min, control.max,
                                    control.kind == ControlKind::integer);
  return std::isinf(number) ? 0 : number;  // JSON cannot hold infinity.
}

void note_unused(Options& options, const char* name) {
  options.notes.push_back(
      {"unused-option", fill("{} has no effect when you {} {} with the {} loss.",
                             {name, options.purpose == Purpose::fit ? "fit" : "compare",
                              name_of(options.model), name_of(options.loss())})});
}

}  // namespace

Options read_options(const Value& given, Purpose purpose) {
  std::vector<std::string_view> known{"target", "model",   "features", "positive", "group",
                                      "weight", "orderBy", "boosts",   "monotone"};
  for (const Control& control : controls()) known.emplace_back(control.name);
  check_names(given, known);
  Options options;
  options.purpose = purpose;
  const std::optional<std::string> target = column_name(given, "target");
  if (!target) throw Error("bad-target", "Name the column to predict with the target option.");
  DataOptions& data = options.data;
  data.roles = {*target, column_name(given, "group"), column_name(given, "weight"), {}};
  if (purpose == Purpose::compare) data.order_by = column_name(given, "orderBy");
  if (const Value* value = find_option(given, "positive")) {
    const bool is_plain = value->as<double>() || value->as<bool>();
    data.roles.positive = is_plain
                              ? show(*value)
                              : expect<std::string>("positive", *value, "Give one of the classes.");
  }
  if (const Value* value = find_option(given, "features")) {
    Names& features = data.features.emplace();
    for (const Value& name :
         expect<Value::List>("features", *value, "Give a list of column names.")) {
      features.push_back(
          expect<std::string>("One of the features", name, "Give the name of a column."));
    }
  }
  if (const Value* value = find_option(given, "model"))
    options.model = static_cast<ModelKind>(read_choice("model", *value, names_of(ModelKind{})));
  if (const Value* value = find_option(given, "boosts")) options.boosts = read_boosts(*value);
  if (const Value* value = find_option(given, "monotone")) options.monotone = read_monotone(*value);
  return options;
}

void tune_options(Options& options, const Value& given, const RawTarget& target) {
  const std::vector<double>& values = target.distinct;
  const std::vector<double>& y = target.sample.labels.y;
  options.target = {
      .is_category = target.column->has_levels(),
      .is_count = std::none_of(y.begin(), y.end(), [](double value) { return value < 0; }),
      .is_whole = std::all_of(values.begin(), values.end(),
                              [](double value) { return value == std::floor(value); }),
      .distinct = values.size()};
  for (const Control& control : controls()) {
    const Value* value = find_option(given, control.name);
    const double wanted =
        value ? read_control(control, *value, options) : control.fallback(options);
    const bool applies = control.applies(options);
    options.tuning.*control.field = applies ? wanted : control.fallback(options);
    if (!applies && wanted != control.fallback(options)) note_unused(options, control.name);
  }
  if (find_option(given, "orderBy") && !options.data.order_by) note_unused(options, "orderBy");
  if (options.custom_loss && options.tuning.early_stopping > 0) {
    throw Error("bad-option",
                "earlyStopping needs the loss's value, which a function does not give. Leave one "
                "of them out.");
  }
}

}  // namespace featureboost
