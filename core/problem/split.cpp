#include "problem/split.hpp"

#include <algorithm>
#include <cmath>

#include "base/order.hpp"
#include "base/random.hpp"
#include "base/wording.hpp"

namespace featureboost {
namespace {

// What is held out whole: groups, or else single rows.
struct Units {
  std::vector<std::uint32_t> of_row;
  std::vector<std::uint32_t> sizes;
  std::vector<std::uint32_t> present;  // Units that have rows.

  explicit Units(const Labels& labels) : of_row(labels.groups) {
    if (of_row.empty()) of_row = first_positions(labels.size());
    sizes.resize(*std::max_element(of_row.begin(), of_row.end()) + 1);
    for (const std::uint32_t unit : of_row) ++sizes[unit];
    for (std::uint32_t unit = 0; unit < sizes.size(); ++unit) {
      if (sizes[unit] > 0) present.push_back(unit);
    }
  }
};

// Takes units from the front of each stratum. What one stratum falls short by passes to the next.
std::vector<bool> hold_first(const Units& units,
                             const std::vector<std::vector<std::uint32_t>>& strata, double share,
                             bool grouped) {
  std::vector<bool> held(units.sizes.size());
  double owed = 0;
  bool any = false;
  for (const auto& stratum : strata) {
    for (const std::uint32_t unit : stratum) owed += share * units.sizes[unit];
    for (std::size_t i = 0; i + 1 < stratum.size(); ++i) {
      if (any && owed < units.sizes[stratum[i]] / 2.0) break;
      held[stratum[i]] = any = true;
      owed -= units.sizes[stratum[i]];
    }
  }
  if (!any) {
    throw Error("too-few-rows", grouped ? "There is only one group, so none can be held out."
                                        : "There are too few rows to hold any out.");
  }
  std::vector<bool> marks(units.of_row.size());
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = held[units.of_row[i]];
  return marks;
}

}  // namespace

std::vector<bool> hold_at_random(const Labels& labels, double share, std::uint32_t seed) {
  Units units(labels);
  Random(seed).shuffle(units.present);
  const bool grouped = !labels.groups.empty();
  if (grouped || labels.class_count == 0) return hold_first(units, {units.present}, share, grouped);
  std::vector<std::vector<std::uint32_t>> classes(labels.class_count);
  for (const std::uint32_t row : units.present) {
    classes[static_cast<std::size_t>(labels.y[row])].push_back(row);
  }
  return hold_first(units, classes, share, grouped);
}

std::vector<bool> hold_last(const Sample& sample, double share, const Column& order) {
  const auto refuse = [&](const std::string& reason) {
    throw Error("bad-option", fill("Cannot order rows by {}: {}", {quote(order.name()), reason}),
                order.name());
  };
  if (order.has_levels()) refuse("it holds neither numbers nor dates.");
  const Units units(sample.labels);
  const std::vector<double> times = order.gather(sample.rows);
  std::vector<double> latest(units.sizes.size(), -INFINITY);
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (std::isnan(times[i]))
      refuse(fill("row {} has no value there.", {count_text(sample.rows[i] + 1)}));
    latest[units.of_row[i]] = std::max(latest[units.of_row[i]], times[i]);
  }
  // Units that have no rows are the earliest.
  const Positions by_time = ascending(latest);
  const Positions last_first(by_time.rbegin(), by_time.rbegin() + units.present.size());
  return hold_first(units, {last_first}, share, !sample.labels.groups.empty());
}

}  // namespace featureboost
