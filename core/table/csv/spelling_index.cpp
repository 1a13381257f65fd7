#include "table/csv/spelling_index.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace featureboost {
namespace {

std::uint64_t word_at(const char* at) {
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  return word;
}

// Passes the text to `visit` as words, of which the last may overlap the one before.
void for_each_word(std::string_view text, auto&& visit) {
  if (text.size() < 8) {
    std::uint64_t word = 0;
    for (const char letter : text) word = word << 8 | static_cast<unsigned char>(letter);
    return visit(word);
  }
  for (std::size_t i = 0; i + 8 < text.size(); i += 8) visit(word_at(text.data() + i));
  visit(word_at(text.data() + text.size() - 8));
}

std::uint32_t hash_of(std::string_view text) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  std::uint64_t hash = text.size() * golden_ratio;
  for_each_word(text, [&](std::uint64_t word) {
    hash = (hash ^ word) * golden_ratio;
    hash ^= hash >> 32;
  });
  return (hash * golden_ratio) >> 32;
}

}  // namespace

std::uint32_t SpellingIndex::find_or_add(std::string_view text) {
  if (2 * spellings_.size() >= slots_.size()) grow();
  const std::uint32_t hash = hash_of(text);
  for (std::size_t i = hash;; ++i) {
    Slot& slot = slots_[i & (slots_.size() - 1)];
    if (slot.place == 0) {
      spellings_.emplace_back(text);
      slot = {hash, static_cast<std::uint32_t>(spellings_.size())};
      return slot.place - 1;
    }
    if (slot.hash == hash && spellings_[slot.place - 1] == text) return slot.place - 1;
  }
}

void SpellingIndex::grow() {
  std::vector<Slot> larger(std::max<std::size_t>(64, 2 * slots_.size()));
  const std::size_t mask = larger.size() - 1;
  for (const Slot& slot : slots_) {
    if (slot.place == 0) continue;
    std::size_t i = slot.hash & mask;
    while (larger[i].place != 0) i = (i + 1) & mask;
    larger[i] = slot;
  }
  slots_ = std::move(larger);
}

std::vector<std::string> SpellingIndex::take_spellings() {
  slots_ = std::vector<Slot>();
  return std::exchange(spellings_, {});
}

}  // namespace featureboost
