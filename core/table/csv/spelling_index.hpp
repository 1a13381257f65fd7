// Numbers the distinct strings of a column in the order they first appear.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace featureboost {

class SpellingIndex {
 public:
  // The text's number, which is the count of those before it if it is new.
  [[nodiscard]] std::uint32_t find_or_add(std::string_view text);

  // Leaves the index empty.
  [[nodiscard]] std::vector<std::string> take_spellings();

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t place = 0;  // 1 + the spelling's number, or 0 if the slot is free.
  };

  void grow();

  std::vector<std::string> spellings_;
  std::vector<Slot> slots_;  // Open addressing, at most half full. The size is a power of two.
};

}  // namespace featureboost
