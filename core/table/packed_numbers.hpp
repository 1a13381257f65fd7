// A list of doubles that takes about as little memory as their text would, and loses nothing.
//
// A cell such as "1," is two bytes of a file, so eight bytes for each would make a table four times
// the size of its CSV. Each block of values is instead held in the narrowest form that gives them
// back exactly: whole numbers over a power of ten, indices into a few values, or plain doubles.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace featureboost {

class PackedNumbers {
 public:
  static constexpr std::size_t block_size = 512;

  PackedNumbers() = default;

  // Closed, with these values.
  explicit PackedNumbers(std::span<const double> values);

  // The value is finite or NaN. Negative zero becomes zero.
  void push_back(double value) {
    open_.push_back(value);
    if (open_.size() == block_size) pack_open();
  }

  // Ends the list. The functions below need a closed list.
  void close();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t nan_count() const { return nan_count_; }
  [[nodiscard]] std::size_t byte_count() const;

  [[nodiscard]] std::vector<double> gather(std::span<const std::uint32_t> indices) const;

  // Quicker, where each index is above the last.
  void gather_ascending(std::span<const std::uint32_t> indices, double* out) const;

 private:
  enum class Form : std::uint8_t { int8, int16, int32, indexed, doubles };

  struct Block {
    Form form;
    bool has_nan;
    std::uint32_t divisor;  // Of the whole-number forms.
    std::vector<std::uint8_t> bytes;
  };

  void pack(std::span<const double> values);
  void pack_open();

  std::vector<Block> blocks_;
  std::vector<double> open_;
  std::size_t size_ = 0;
  std::size_t nan_count_ = 0;
};

}  // namespace featureboost
