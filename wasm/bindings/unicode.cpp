// Lends the core JavaScript's knowledge of accents and letter case.

#include <emscripten/bind.h>

#include "convert.hpp"
#include "table/spelling.hpp"

namespace featureboost {
namespace {

Js normal_form(const std::string& text, const char* form) {
  return Js(std::string(text)).call<Js>("normalize", Js(form));
}

std::string compose(const std::string& text) { return normal_form(text, "NFC").as<std::string>(); }

std::string fold(const std::string& text) {
  return normal_form(text, "NFKC").call<std::string>("toLowerCase");
}

}  // namespace

EMSCRIPTEN_BINDINGS(unicode) { use_unicode_rules({compose, fold}); }

}  // namespace featureboost
