#include "outcome.hpp"

#include <new>
#include <stdexcept>

namespace featureboost {

Js outcome(const std::function<Js()>& call) {
  Js result = Js::object();
  const auto out_of_memory = [&] {
    result.set("error",
               to_js(Note{"out-of-memory",
                          "There is not enough memory for this. Use fewer rows or columns."}));
  };
  try {
    result.set("value", call());
  } catch (const Error& error) {
    result.set("error", to_js(error.note()));
  } catch (const std::bad_alloc&) {
    out_of_memory();
  } catch (const std::length_error&) {
    out_of_memory();
  }
  return result;
}

}  // namespace featureboost
