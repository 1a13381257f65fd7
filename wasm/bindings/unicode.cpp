// Lends the core JavaScript's knowledge of accents and letter case.

#include <emscripten/bind.h>

#include "convert.hpp"
#include "table/spelling.hpp"

namespace featureboost {
namespace {

std::string call_on(const std::string& text, const char* method) {
  return to_js(text).call<std::string>(method);
}

}  // namespace

EMSCRIPTEN_BINDINGS(unicode) {
  use_unicode_rules({
      .compose = [](const std::string& text) { return call_on(text, "normalize"); },
      .lower_case = [](const std::string& text) { return call_on(text, "toLowerCase"); },
  });
}

}  // namespace featureboost
