#include "problem/problem.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/wording.hpp"

namespace featureboost {
namespace {

using Names = std::vector<std::string>;

bool has_role(const std::string& name, const Roles& roles) {
  return name == roles.target || name == roles.group || name == roles.weight;
}

// One note for each column, or one for them all if there are many.
void note_columns(Problem& problem, const Names& names, const char* code, const char* pattern) {
  std::vector<Note>& notes = problem.target.notes;
  if (names.size() > 4) return notes.push_back({code, fill(pattern, {quote_list(names)})});
  for (const std::string& name : names) notes.push_back({code, fill(pattern, {quote(name)}), name});
}

void take_named(Problem& problem, const Roles& roles, const Names& names) {
  const std::vector<Column>& columns = problem.table->columns;
  std::vector<std::uint8_t> is_taken(columns.size());
  std::size_t next = 0;  // Features are mostly listed in the table's order.
  for (const std::string& name : names) {
    const Column& column = next < columns.size() && columns[next].name() == name
                               ? columns[next]
                               : problem.table->column(name, "Cannot use {} as a feature");
    const std::size_t index = &column - columns.data();
    const bool repeated = is_taken[index]++ > 0;
    next = index + 1;
    if (repeated || has_role(name, roles)) {
      throw Error("bad-option",
                  fill("Cannot use {} as a feature: {}.",
                       {quote(name),
                        repeated ? "it is listed twice" : "it is the target, group or weight"}),
                  name);
    }
    problem.features.push_back({&column, {}});
  }
}

void take_all(Problem& problem, const Roles& roles) {
  Names texts;
  for (const Column& column : problem.table->columns) {
    if (has_role(column.name(), roles)) continue;
    if (column.type() == ColumnType::text) {
      texts.push_back(column.name());
    } else {
      problem.features.push_back({&column, {}});
    }
  }
  note_columns(problem, texts, "text-column", "Left out {}: ids and free text are not features.");
}

void drop_uninformative(Problem& problem) {
  const auto is_constant = [](const Profile& profile) {
    return !profile.varies && !profile.has_missing;
  };
  const auto note_where = [&](auto&& holds, const char* code, const char* pattern) {
    Names names;
    for (const Feature& feature : problem.features) {
      if (holds(feature.profile)) names.push_back(feature.name());
    }
    note_columns(problem, names, code, pattern);
  };
  note_where(std::mem_fn(&Profile::is_empty), "empty-column",
             "Left out {}: empty in every training row.");
  note_where(is_constant, "constant-column", "Left out {}: the same in every training row.");
  note_where(std::mem_fn(&Profile::counts_rows), "row-number",
             "Check {}: it counts up row by row. Leave it out if it is only a row number.");
  // A lone feature that fits exactly is a worked example, not a leak.
  note_where(
      [&](const Profile& profile) {
        return profile.gives_away_target && problem.features.size() > 1;
      },
      "likely-leak",
      "Check {}: it matches the target almost exactly. Leave it out if it would not be known "
      "when predicting.");
  std::erase_if(problem.features, [&](const Feature& feature) {
    return feature.profile.is_empty || is_constant(feature.profile);
  });
  if (problem.features.empty()) {
    throw Error("no-features",
                fill("No feature varies in the {} to train on. Add rows, or a column of numbers or "
                     "categories besides the target.",
                     {count_text(problem.row_count(), "row")}));
  }
}

void require_every_class(const Target& target, const Roles& roles) {
  const Labels& labels = target.sample.labels;
  std::vector<bool> seen(labels.class_count);
  if (seen.empty()) return;
  for (const double y : labels.y) seen[static_cast<std::size_t>(y)] = true;
  const std::size_t absent = std::find(seen.begin(), seen.end(), false) - seen.begin();
  if (absent == seen.size()) return;
  const std::string rows =
      labels.outputs > 1 ? quote(target.classes[absent])
                         : (absent == 1 ? "" : "other than ") + quote(target.positive_class());
  throw Error(
      "too-few-rows",
      fill("Every row whose {} is {} was held out. Hold out fewer rows, or split them another way.",
           {quote(roles.target), rows}),
      roles.target);
}

}  // namespace

std::size_t Problem::feature_index(const std::string& name, const char* purpose,
                                   const char* code) const {
  const Column* column = &table->column(name, purpose);
  for (std::size_t index = 0; index < features.size(); ++index) {
    if (features[index].column == column) return index;
  }
  const bool constant = column != target.column && !Profiler(target)(*column).varies;
  const char* reason = column == target.column ? "it is the target"
                       : constant              ? "it does not vary in the training rows"
                                               : "it is not one of the features";
  throw Error(code, fill("{}: {}.", {fill(purpose, {quote(name)}), reason}), name);
}

void choose_features(Work& work, Problem& problem, const Roles& roles,
                     const std::optional<Names>& names) {
  require_every_class(problem.target, roles);
  if (names && names->empty())
    throw Error("no-features", "No feature is chosen. Choose at least one.");
  problem.features.reserve(problem.table->columns.size());
  if (names) {
    take_named(problem, roles, *names);
  } else {
    take_all(problem, roles);
  }
  Profiler profiler(problem.target);
  problem.target_deviation = profiler.outcome_deviation();
  work.each(problem.features.size(),
            [&problem, profile = std::move(profiler)](std::size_t index) mutable {
              Feature& feature = problem.features[index];
              feature.profile = profile(*feature.column);
            });
  work.then([&problem] { drop_uninformative(problem); });
}

}  // namespace featureboost
