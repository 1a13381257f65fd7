#include "fit/goal_search.hpp"

#include <algorithm>
#include <cmath>

namespace featureboost {
namespace {

// Whether every trial so far was on the ladder, and it has rungs left.
bool is_climbing(std::span<const Trial> trials, const SearchPlan& plan) {
  const std::size_t climbed = trials.size() - 1;
  return climbed < plan.ladder.size() &&
         std::equal(
             trials.begin() + 1, trials.end(), plan.ladder.begin(),
             [](const Trial& trial, double rung) { return trial.size == rung; });
}

}  // namespace

Trial nearest_zero(std::span<const Trial> trials) {
  return *std::min_element(trials.begin(), trials.end(), [](const Trial& a, const Trial& b) {
    return std::abs(a.miss) < std::abs(b.miss);
  });
}

Bracket bracket_of(std::span<const Trial> trials) {
  Bracket bracket;
  auto& [within, past] = bracket;
  for (const Trial& trial : trials) {
    if (trial.miss <= 0 && (!within || trial.size > within->size)) within = trial;
  }
  for (const Trial& trial : trials) {
    if (within && trial.size > within->size && (!past || trial.size < past->size)) past = trial;
  }
  return bracket;
}

std::optional<double> next_toward_zero(std::span<const Trial> trials, const SearchPlan& plan) {
  constexpr std::size_t most_trials = 50;
  const Trial best = nearest_zero(trials);
  if (std::abs(best.miss) <= (plan.is_smooth ? 1e-6 : 1e-3) || trials.size() == most_trials)
    return std::nullopt;
  const auto [low, high] = bracket_of(trials);
  if (!low || !high) {
    if (is_climbing(trials, plan)) return plan.ladder[trials.size() - 1];
    return std::nullopt;
  }
  const double width = high->size - low->size;
  if (plan.is_smooth || width > 0.005 * high->size)
    return low->size + width * std::clamp(low->miss / (low->miss - high->miss), 0.1, 0.9);
  // The miss jumps across 0 here. A slightly different boost grows different trees.
  if (std::abs(best.miss) <= 0.004) return std::nullopt;
  const double scatter = (trials.size() * 31 % 50) / 25.0 - 0.99;
  return best.size * (1 + 0.05 * scatter);
}

std::optional<double> next_toward_limit(std::span<const Trial> trials, const SearchPlan& plan) {
  const auto [low, high] = bracket_of(trials);
  const bool has_passed =
      low && high && (high->size >= plan.certain_from || trials.back().size > high->size);
  if (is_climbing(trials, plan) && !has_passed) return plan.ladder[trials.size() - 1];
  if (!low || !high) return std::nullopt;
  if (high->size - low->size <= plan.precision * std::max(high->size, plan.ladder[0]))
    return std::nullopt;
  return (low->size + high->size) / 2;
}

}  // namespace featureboost
