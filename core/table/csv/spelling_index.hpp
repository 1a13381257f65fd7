// Numbers the distinct strings of a column in the order they first appear.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "table/packed_strings.hpp"

namespace featureboost {

class SpellingIndex {
 public:
  // The text's number, which is the count of those before it if it is new.
  [[nodiscard]] std::uint32_t find_or_add(std::string_view text);

  // Leaves the index empty.
  [[nodiscard]] PackedStrings take_spellings();

 private:
  void grow();

  PackedStrings spellings_;
  std::vector<std::uint32_t> hashes_;  // Of each spelling.

  // A hash table with open addressing, at most half full. A slot's tag is a byte of its spelling's
  // hash, or 0 if it is free. The tags are apart so that they stay in the cache: in a column of
  // ids they are all that a look-up reads.
  std::vector<std::uint8_t> tags_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace featureboost
