#include "base/work.hpp"

#include <doctest/doctest.h>

#include <string>

namespace featureboost {

TEST_CASE("steps queued by a step run before those that were waiting") {
  Work work;
  std::string trace;
  work.each(2, [&](std::size_t i) {
    trace += std::to_string(i);
    work.then([&] { trace += 'a'; });
    work.then([&] { trace += 'b'; });
  });
  work.then([&] { trace += '.'; });
  work.finish();
  CHECK(trace == "0ab1ab.");
}

TEST_CASE("progress is a share of the current phase and never falls") {
  Work work;
  work.begin_phase(0.5, 0.75);
  work.report(0.5);
  CHECK(work.progress() == 0.625);
  work.report(0.1);
  CHECK(work.progress() == 0.625);
}

}  // namespace featureboost
