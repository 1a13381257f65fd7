#include "fit/goal.hpp"

#include <array>

#include "fit/lever.hpp"
#include "options/given.hpp"

namespace featureboost {

Goal read_goal(const Value& given) {
  Goal goal{read_lever(given, {"weight", "share", "cost", "under", "direction"})};
  const Value* weight = find_option(given, "weight");
  const Value* share = find_option(given, "share");
  const Value* cost = find_option(given, "cost");
  if ((weight ? 1 : 0) + (share ? 1 : 0) + (cost ? 1 : 0) != 1)
    throw Error("bad-option", "Give the goal exactly one of weight, share and cost.");
  if (!cost) {
    check_names(given, {"feature", "level", "weight", "share", "under"});
    constexpr std::array<std::string_view, 2> calls{"fit", "compare"};
    const Value* under = find_option(given, "under");
    goal.splits = under && read_choice("under", *under, calls) == 1;
    goal.aim = weight ? Aim::weight : Aim::share;
    goal.wanted = weight ? read_number("weight", *weight, -largest_number, largest_number, false)
                         : read_number("share", *share, 0, 1, false);
    return goal;
  }
  check_names(given, {"feature", "level", "cost", "direction"});
  const bool is_word = cost->as<std::string>() && *cost->as<std::string>() == "unmeasurable";
  goal.aim = is_word ? Aim::unmeasurable_cost : Aim::cost;
  if (!is_word) goal.wanted = read_number("cost", *cost, -1, largest_number, false);
  if (const Value* direction = find_option(given, "direction"))
    goal.direction = read_sign("direction", *direction);
  return goal;
}

}  // namespace featureboost
