// Numbers the distinct strings of a column in the order they first appear.

#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "table/packed_strings.hpp"

namespace featureboost {

class SpellingIndex {
 public:
  // The text's number, which is the count of those before it if it is new.
  [[nodiscard]] std::uint32_t find_or_add(std::string_view text);

  // Makes looking these up quicker, where the table has outgrown the cache.
  void expect(std::span<const std::string_view> texts) const;

  // Leaves the index empty.
  [[nodiscard]] PackedStrings take_spellings();

 private:
  void grow();

  PackedStrings spellings_;
  std::vector<std::uint32_t> hashes_;  // Of each spelling.

  // A hash table with open addressing, at most half full. A slot holds 1 + a spelling's number, and
  // above that the bits of its hash that do not choose the slot. In a column of ids, a look-up
  // reads nothing else.
  std::vector<std::uint32_t> slots_;
};

}  // namespace featureboost
