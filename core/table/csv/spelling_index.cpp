#include "table/csv/spelling_index.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/lanes.hpp"

namespace featureboost {
namespace {

// Some bytes from this place on, as one word. Those at multiples of 8 hold all of the text.
[[gnu::always_inline]] inline std::uint64_t word_at(std::string_view text, std::size_t place) {
  const char* bytes = text.data();
  const std::size_t size = text.size();
  if (size >= 8) return load<std::uint64_t>(bytes + std::min(place, size - 8));
  if (size >= 4)
    return std::uint64_t{load<std::uint32_t>(bytes)} << 32 | load<std::uint32_t>(bytes + size - 4);
  const auto byte = [&](std::size_t i) -> std::uint32_t { return load<std::uint8_t>(bytes + i); };
  return byte(0) << 16 | byte(size / 2) << 8 | byte(size - 1);
}

// WebAssembly's memcmp goes a byte at a time.
bool is_same(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t place = 0; place < a.size(); place += 8) {
    if (word_at(a, place) != word_at(b, place)) return false;
  }
  return true;
}

std::uint32_t hash_of(std::string_view text) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  std::uint64_t hash = text.size() * golden_ratio;
  for (std::size_t place = 0; place < text.size(); place += 8) {
    hash = (hash ^ word_at(text, place)) * golden_ratio;
    hash ^= hash >> 32;
  }
  return (hash * golden_ratio) >> 32;
}

}  // namespace

std::uint32_t SpellingIndex::find_or_add(std::string_view text) {
  if (2 * spellings_.size() >= slots_.size()) grow();
  const std::uint32_t hash = hash_of(text);
  const std::uint32_t mask = slots_.size() - 1;
  std::uint32_t i = hash & mask;
  for (; slots_[i] != 0; i = (i + 1) & mask) {
    const std::uint32_t number = (slots_[i] & mask) - 1;
    if ((slots_[i] ^ hash) <= mask && is_same(spellings_[number], text)) return number;
  }
  spellings_.push_back(text);
  hashes_.push_back(hash);
  slots_[i] = (hash & ~mask) | hashes_.size();
  return hashes_.size() - 1;
}

// WebAssembly cannot prefetch, but the cache misses of a short loop overlap.
void SpellingIndex::expect(std::span<const std::string_view> texts) const {
  if (slots_.size() <= 1 << 16) return;
  std::array<const volatile std::uint32_t*, 128> places;
  const std::size_t count = std::min(texts.size(), places.size());
  for (std::size_t i = 0; i < count; ++i)
    places[i] = &slots_[hash_of(texts[i]) & (slots_.size() - 1)];
  for (std::size_t i = 0; i < count; ++i) static_cast<void>(*places[i]);
}

void SpellingIndex::grow() {
  slots_.assign(std::max<std::size_t>(64, 4 * slots_.size()), 0);
  const std::uint32_t mask = slots_.size() - 1;
  std::uint32_t count = 0;
  for (const std::uint32_t hash : hashes_) {
    std::uint32_t i = hash & mask;
    while (slots_[i] != 0) i = (i + 1) & mask;
    slots_[i] = (hash & ~mask) | ++count;
  }
}

PackedStrings SpellingIndex::take_spellings() { return std::exchange(*this, {}).spellings_; }

}  // namespace featureboost
