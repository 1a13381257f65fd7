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

std::uint8_t tag_of(std::uint32_t hash) { return hash >> 24 | 1; }

}  // namespace

std::uint32_t SpellingIndex::find_or_add(std::string_view text) {
  if (2 * spellings_.size() >= tags_.size()) grow();
  const std::uint32_t hash = hash_of(text);
  const std::size_t mask = tags_.size() - 1;
  std::size_t i = hash & mask;
  for (; tags_[i] != 0; i = (i + 1) & mask) {
    if (tags_[i] == tag_of(hash) && spellings_[slots_[i]] == text) return slots_[i];
  }
  const std::uint32_t number = spellings_.size();
  spellings_.push_back(text);
  hashes_.push_back(hash);
  tags_[i] = tag_of(hash);
  slots_[i] = number;
  return number;
}

void SpellingIndex::grow() {
  tags_.assign(std::max<std::size_t>(64, 4 * tags_.size()), 0);
  slots_.assign(tags_.size(), 0);
  const std::size_t mask = tags_.size() - 1;
  for (std::size_t number = 0; number < hashes_.size(); ++number) {
    std::size_t i = hashes_[number] & mask;
    while (tags_[i] != 0) i = (i + 1) & mask;
    tags_[i] = tag_of(hashes_[number]);
    slots_[i] = number;
  }
}

PackedStrings SpellingIndex::take_spellings() { return std::exchange(*this, {}).spellings_; }

}  // namespace featureboost
