#include "fit/lever.hpp"

#include "options/given.hpp"

namespace featureboost {

NamedBoost read_lever(const Value& details, std::vector<std::string_view> others) {
  others.emplace_back("feature");
  others.emplace_back("level");
  check_names(details, others);
  NamedBoost lever;
  lever.feature = expect<std::string>("feature", required_option(details, "feature"),
                                      "Give the name of a column.");
  if (const Value* level = find_option(details, "level"))
    lever.level = expect<std::string>("level", *level, "Give one of the column's levels.");
  return lever;
}

Boost find_lever(const Request& request, const NamedBoost& lever) {
  return find_boosts(request.prepared->problem, {&lever, 1})[0];
}

void set_lever(Request& request, NamedBoost lever, double strength) {
  lever.strength = strength;
  const Boost wanted = find_lever(request, lever);
  for (Boost& boost : request.boosts) {
    if (boost.feature != wanted.feature || boost.level != wanted.level) continue;
    boost = wanted;
    return;
  }
  request.boosts.push_back(wanted);
}

}  // namespace featureboost
