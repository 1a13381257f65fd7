#include "from_js.hpp"

#include <algorithm>

#include "base/wording.hpp"

namespace featureboost {
namespace {

// Options nest two levels deep. The bound keeps a circular object from overflowing the stack.
constexpr int deepest_value = 6;

// `function` is the API's wrapper of a user's loss. It returns nothing rather than throw.
LossFunction loss_function(const Js& function) {
  return [function](auto y, auto score, auto gradient, auto hessian) {
    const Js result = function(view(y), view(score));
    if (result.isUndefined()) throw Error("custom-loss", "The loss function failed.");
    view(gradient).template call<void>("set", result["gradient"]);
    view(hessian).template call<void>("set", result["hessian"]);
  };
}

Value read_value(const Js& source, const char* place, int depth) {
  require_shape(depth < deepest_value, place, "plain data");
  if (source.isNull() || source.isUndefined()) return {};
  if (source.isTrue() || source.isFalse()) return {source.isTrue()};
  if (source.isNumber()) return {source.as<double>()};
  if (source.isString()) return {source.as<std::string>()};
  static const Js objects = Js::global("Object");
  static const Js tag_of = objects["prototype"]["toString"];
  const auto tag = tag_of.call<std::string>("call", source);
  if (tag.ends_with("Function]")) return {loss_function(source)};
  if (tag == "[object Array]") {
    Value::List list(source["length"].as<std::size_t>());
    for (std::size_t i = 0; i < list.size(); ++i) list[i] = read_value(source[i], place, depth + 1);
    return {std::move(list)};
  }
  // A Map or a Date has no entries of its own, so it would pass for an empty object.
  require_shape(tag == "[object Object]", place, "plain data");
  const Js names = objects.call<Js>("keys", source);
  Value::Object object;
  for (std::size_t i = 0, count = names["length"].as<std::size_t>(); i < count; ++i) {
    const Js key = names[i];
    const Js member = source[key];
    if (member.isUndefined()) continue;
    const auto name = key.as<std::string>();
    object.push_back({name, read_value(member, name.c_str(), depth + 1)});
  }
  return {std::move(object)};
}

}  // namespace

void require_shape(bool holds, const char* place, const char* shape) {
  if (!holds) throw Error("bad-argument", fill("{} must be {}.", {quote(place), shape}));
}

bool is_object(const Js& source) {
  return !source.isNull() && source.typeOf().as<std::string>() == "object";
}

void from_js(const Js& source, std::string& target, const char* place) {
  require_shape(source.isString(), place, "text");
  target = source.as<std::string>();
}

void from_js(const Js& source, bool& target, const char* place) {
  require_shape(source.isTrue() || source.isFalse(), place, "true or false");
  target = source.isTrue();
}

void from_js(const Js& source, double& target, const char* place) {
  require_shape(source.isNumber(), place, "a number");
  target = source.as<double>();
}

void from_js(const Js& source, Value& target, const char* place) {
  target = read_value(source, place, 0);
}

std::size_t read_name(const Js& source, std::span<const std::string_view> names,
                      const char* place) {
  const auto found = std::find(names.begin(), names.end(), from_js<std::string>(source, place));
  if (found == names.end()) {
    const std::vector<std::string> known(names.begin(), names.end());
    require_shape(false, place, quote_list(known, "or").c_str());
  }
  return found - names.begin();
}

}  // namespace featureboost
