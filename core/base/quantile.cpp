#include "base/quantile.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <span>
#include <utility>

namespace featureboost {
namespace {

struct Front {
  std::size_t count = 0;
  double weight = 0;
};

// Moves the values below the bound to the front. std::partition would branch on each, and guess
// wrongly half the time.
Front move_below(std::span<Weighted> items, double bound) {
  Weighted* next = items.data();
  for (Weighted& place : items) {
    const Weighted item = std::exchange(place, *next);
    *next = item;
    next += item.value < bound;
  }
  Front front{static_cast<std::size_t>(next - items.data())};
  for (const Weighted& item : items.first(front.count)) front.weight += item.weight;
  return front;
}

// Of a few random values, the one that is likely to lie just past the quantile, seen from the
// nearer end. That leaves the least to search.
double choose_pivot(std::span<const Weighted> items, double share, std::minstd_rand& random) {
  std::array<double, 15> some{};
  const std::size_t count = items.size() > 300 ? some.size() : 1;
  // Sorted as they come, since another copy of std::sort would enlarge the core.
  for (std::size_t i = 0; i < count; ++i) {
    some[i] = items[random() % items.size()].value;
    for (std::size_t k = i; k > 0 && some[k] < some[k - 1]; --k) std::swap(some[k], some[k - 1]);
  }
  return some[static_cast<std::size_t>(std::clamp(0.1 + 0.8 * share, 0.0, 0.99) * count)];
}

}  // namespace

double weighted_quantile(std::vector<Weighted> items, double q) {
  const auto by_value = [](const Weighted& a, const Weighted& b) { return a.value < b.value; };
  double total = 0;
  for (const Weighted& item : items) total += item.weight;
  double wanted = q * total;
  double left = total;
  std::minstd_rand random(1);
  for (std::span<Weighted> rest = items;;) {
    const double pivot = choose_pivot(rest, left > 0 ? wanted / left : 0, random);
    Front front = move_below(rest, pivot);
    if (front.count == 0) front = move_below(rest, std::nextafter(pivot, INFINITY));
    if (front.count == 0 || front.count == rest.size()) return pivot;
    const auto middle = rest.begin() + front.count;
    if (std::abs(front.weight - wanted) <= 1e-12 * total)
      return (std::max_element(rest.begin(), middle, by_value)->value +
              std::min_element(middle, rest.end(), by_value)->value) /
             2;
    if (front.weight > wanted) {
      rest = rest.first(front.count);
      left = front.weight;
    } else {
      rest = rest.subspan(front.count);
      wanted -= front.weight;
      left -= front.weight;
    }
  }
}

}  // namespace featureboost
