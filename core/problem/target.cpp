#include "problem/target.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/hash.hpp"
#include "base/radix_sort.hpp"
#include "base/wording.hpp"

namespace featureboost {
namespace {

std::vector<double> read_weights(const Table& table, const std::string& name, Rows rows) {
  const Column& column = table.column(name, "Cannot weight rows by {}");
  if (column.type() != ColumnType::number) {
    throw Error("bad-weight",
                fill("Cannot weight rows by {}: it does not hold numbers.", {quote(name)}), name);
  }
  std::vector<double> weights = column.gather(rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (weights[i] >= 0 && weights[i] <= largest_number) continue;
    throw Error("bad-weight",
                fill("Row {}, column {}: the weight is {}. Give every row a weight from 0 to {}.",
                     {count_text(rows[i] + 1), quote(name),
                      std::isnan(weights[i]) ? "missing" : number_text(weights[i]),
                      number_text(largest_number)}),
                name);
  }
  return weights;
}

// Groups are numbered in order of value, so that the order of the rows does not matter.
std::vector<std::uint32_t> number_groups(const std::vector<double>& ids) {
  std::vector<double> sorted = ids;
  radix_sort(sorted);
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  std::vector<std::uint32_t> groups(ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) {
    groups[i] = std::lower_bound(sorted.begin(), sorted.end(), ids[i]) - sorted.begin();
  }
  return groups;
}

void leave_out(RawTarget& raw, const std::vector<double>& values, bool (*unusable)(double),
               const char* code, const char* reason, const std::string& column) {
  const std::size_t count = std::count_if(values.begin(), values.end(), unusable);
  if (count == 0) return;
  const std::string why = fill(reason, {quote(column)});
  if (count == values.size()) {
    throw Error("too-few-rows", fill("No row is left to train on: in every one, {}.", {why}),
                column);
  }
  raw.notes.push_back(
      {code, fill("Left out {} where {}.", {count_text(count, "row"), why}), column});
  std::vector<bool> marks(values.size());
  std::transform(values.begin(), values.end(), marks.begin(), unusable);
  raw.sample = raw.sample.subset(marks, false);
}

std::vector<double> distinct_values(const std::vector<double>& values) {
  std::vector<double> distinct;
  // Most values have been seen before, and are then likely to be in this table.
  std::array<double, 64> recent;
  recent.fill(NAN);
  for (const double value : values) {
    if (std::exchange(recent[hash_of(value, 6)], value) == value) continue;
    const auto place = std::lower_bound(distinct.begin(), distinct.end(), value);
    if (place == distinct.end() || *place != value) distinct.insert(place, value);
    if (distinct.size() > most_classes) break;
  }
  return distinct;
}

[[noreturn]] void refuse(const RawTarget& raw, const std::string& reason) {
  const std::string& name = raw.column->name();
  throw Error("bad-target", fill("Cannot predict {}: {}", {quote(name), reason}), name);
}

void check_numbers(const RawTarget& raw, Encoding encoding) {
  const std::vector<double>& y = raw.sample.labels.y;
  for (std::size_t i = 0; i < y.size(); ++i) {
    const bool negative_count = encoding == Encoding::count && y[i] < 0;
    if (!negative_count && std::abs(y[i]) <= largest_number) continue;
    refuse(raw, fill("row {} holds {}. {}",
                     {count_text(raw.sample.rows[i] + 1), number_text(y[i]),
                      negative_count ? "The Poisson loss needs counts of 0 or more."
                                     : "Rescale the column to stay below 1e100."}));
  }
  if (encoding == Encoding::count && raw.distinct.back() == 0) {
    refuse(raw, "every count is 0, so the Poisson loss has nothing to learn.");
  }
}

std::size_t choose_positive(const std::vector<std::string>& classes, const Roles& roles) {
  const auto find = [&](auto&& matches) -> std::size_t {
    return std::find_if(classes.begin(), classes.end(), matches) - classes.begin();
  };
  if (!roles.positive) {
    const std::size_t yes = find([](const std::string& name) {
      return spelling_key(name) == "yes" || spelling_key(name) == "true";
    });
    return std::min(yes, classes.size() - 1);
  }
  const std::string& wanted = *roles.positive;
  const std::size_t found =
      find([&](const std::string& name) { return spelling_key(name) == spelling_key(wanted); });
  if (found < classes.size()) return found;
  throw Error(
      "bad-target",
      fill("positive is {}, but the classes of {} are {}.{}",
           {quote(wanted), quote(roles.target), quote_list(classes), suggestion(wanted, classes)}),
      roles.target);
}

std::vector<std::string> class_names(const RawTarget& raw) {
  if (raw.distinct.size() > most_classes) {
    refuse(raw,
           fill("it has more than {} distinct values, which is too many classes. Choose another "
                "target, or a model and loss for numbers.",
                {count_text(most_classes)}));
  }
  std::vector<std::string> names;
  names.reserve(raw.distinct.size());
  for (const double value : raw.distinct) {
    names.push_back(raw.column->has_levels() ? raw.column->levels()[static_cast<std::size_t>(value)]
                                             : number_text(value));
  }
  if (names.size() < 2) {
    refuse(raw, fill("every row is {}. A classifier needs two classes.", {quote(names[0])}));
  }
  return names;
}

}  // namespace

RawTarget read_target(const Table& table, const Roles& roles) {
  if (roles.group == roles.target || roles.weight == roles.target) {
    throw Error(roles.group == roles.target ? "bad-group" : "bad-weight",
                fill("{} is the target, so it cannot also group or weight the rows.",
                     {quote(roles.target)}),
                roles.target);
  }
  RawTarget raw;
  raw.column = &table.column(roles.target, "Cannot predict {}");
  if (table.row_count == 0) throw Error("too-few-rows", "The table has no rows to train on.");
  Sample& sample = raw.sample;
  sample.rows = table.all_rows();
  sample.labels.y = raw.column->gather(sample.rows);
  sample.labels.weights.assign(table.row_count, 1);
  const auto is_missing = [](double value) { return std::isnan(value); };
  if (raw.column->missing_count() > 0)
    leave_out(raw, sample.labels.y, is_missing, "missing-target", "the target {} is missing",
              roles.target);
  if (roles.weight) {
    sample.labels.weights = read_weights(table, *roles.weight, sample.rows);
    const auto is_zero = [](double value) { return value == 0; };
    leave_out(raw, sample.labels.weights, is_zero, "zero-weight", "the weight {} is 0",
              *roles.weight);
  }
  if (roles.group) {
    const Column& ids = table.column(*roles.group, "Cannot group rows by {}");
    leave_out(raw, ids.gather(sample.rows), is_missing, "missing-group", "the group {} is missing",
              *roles.group);
    sample.labels.groups = number_groups(ids.gather(sample.rows));
  }
  raw.distinct = distinct_values(sample.labels.y);
  return raw;
}

Target encode_target(const RawTarget& raw, const Roles& roles, Encoding encoding) {
  Target target{raw.column, raw.sample, {}, 0, raw.notes, raw.distinct.size() > most_classes};
  const bool wants_number = encoding == Encoding::number || encoding == Encoding::count;
  if (wants_number && !raw.column->has_levels()) {
    check_numbers(raw, encoding);
    if (roles.positive) {
      target.notes.push_back(
          {"unused-option", fill("positive has no effect: this model and loss take {} as a number.",
                                 {quote(roles.target)})});
    }
    return target;
  }
  target.classes = class_names(raw);
  const std::size_t count = target.classes.size();
  if (wants_number && count > 2) {
    refuse(raw, fill("it holds {} categories, and this model and loss need numbers. Use the "
                     "logistic loss, or choose another target.",
                     {count_text(count)}));
  }
  target.positive = choose_positive(target.classes, roles);

  Labels& labels = target.sample.labels;
  const bool single_score = count == 2 || encoding == Encoding::positive_or_rest;
  for (double& y : labels.y) {
    const std::size_t index =
        std::lower_bound(raw.distinct.begin(), raw.distinct.end(), y) - raw.distinct.begin();
    y = single_score ? static_cast<std::size_t>(index == target.positive) : index;
  }
  labels.class_count = single_score ? 2 : count;
  if (!single_score) {
    labels.outputs = count;
    labels.boosted_output = target.positive;
  } else if (count > 2) {
    target.notes.push_back(
        {"one-against-rest",
         fill("This model separates two classes, so it fits {} against the rest.",
              {quote(target.positive_class())}),
         roles.target});
  }
  return target;
}

}  // namespace featureboost
