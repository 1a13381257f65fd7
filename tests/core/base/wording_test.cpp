#include "base/wording.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace featureboost {

TEST_CASE("a value that holds braces is not filled in again") {
  CHECK(fill("{} and {}", {"{}", "b"}) == "{} and b");
}

TEST_CASE("numbers and counts read as people write them") {
  CHECK(number_text(0.1) == "0.1");
  CHECK(number_text(1e-6) == "1e-6");
  CHECK(number_text(0.1 + 0.2) == "0.30000000000000004");
  CHECK(count_text(1, "row") == "1 row");
  CHECK(count_text(1234567, "row") == "1,234,567 rows");
}

TEST_CASE("only a name that is close is suggested") {
  const std::vector<std::string> names{"age", "city"};
  CHECK(suggestion("Citty", names) == " Did you mean \"city\"?");
  CHECK(suggestion("income", names).empty());
}

}  // namespace featureboost
