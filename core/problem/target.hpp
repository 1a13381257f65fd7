// Reads the target, weight and group columns into labels.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/sample.hpp"

namespace featureboost {

inline constexpr std::size_t most_classes = 100;

// Sums of squares of larger numbers could overflow.
inline constexpr double largest_number = 1e100;

struct Roles {
  std::string target;
  std::optional<std::string> group;
  std::optional<std::string> weight;
  std::optional<std::string> positive;

  bool operator==(const Roles&) const = default;
};

// The rows that can be trained on, with the target as the table holds it.
struct RawTarget {
  const Column* column = nullptr;
  Sample sample;
  std::vector<double> distinct;  // Ascending. Stops at one more than most_classes.
  std::vector<Note> notes;

  // Whether it is taken for classes unless the user says otherwise.
  [[nodiscard]] bool looks_like_classes() const {
    return column->has_levels() || distinct.size() == 2;
  }
};

// Leaves out, with a note, rows that have no target, no group or a weight of 0.
// Throws Error if a column is absent or has two roles, a weight is bad, or no row is left.
[[nodiscard]] RawTarget read_target(const Table& table, const Roles& roles);

// What a loss takes y to be.
enum class Encoding { number, count, classes, positive_or_rest };

struct Target {
  const Column* column = nullptr;
  Sample sample;
  std::vector<std::string> classes;  // Sorted. Empty where y is the column's own number.
  std::size_t positive = 0;          // An index into them.
  std::vector<Note> notes;
  bool has_many_values = false;  // Whether the sample is known to have more than most_classes.

  [[nodiscard]] const std::string& positive_class() const { return classes[positive]; }
};

// Throws Error if the column cannot be read that way.
[[nodiscard]] Target encode_target(const RawTarget& raw, const Roles& roles, Encoding encoding);

}  // namespace featureboost
