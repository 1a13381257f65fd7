#include "outcome.hpp"

#include <new>
#include <stdexcept>

namespace featureboost {

Js outcome(const std::function<Js()>& call) {
  const auto failure = [](const Note& note) {
    return Js::module_property("Failure").new_(to_js(note));
  };
  const auto out_of_memory = [&] {
    return failure(
        {"out-of-memory", "There is not enough memory for this. Use fewer rows or columns."});
  };
  try {
    return call();
  } catch (const Error& error) {
    return failure(error.note());
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::length_error&) {
    return out_of_memory();
  }
}

}  // namespace featureboost
