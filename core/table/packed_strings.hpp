// A list of strings in one piece of memory. A column of ids has millions, and allocating each one
// would take longer than reading the file.

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace featureboost {

class PackedStrings {
 public:
  void push_back(std::string_view text) {
    // The library's append and resize are built for size, and take several times as long.
    const std::size_t start = byte_count();
    const std::size_t end = start + text.size();
    if (end > bytes_.size()) {
      bytes_.reserve(2 * bytes_.size() + text.size());
      bytes_.append(bytes_).append(text);
    }
    text.copy(&bytes_[start], text.size());
    ends_.push_back(end);
  }

  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] std::size_t byte_count() const { return ends_.empty() ? 0 : ends_.back(); }

  [[nodiscard]] std::string_view operator[](std::size_t index) const {
    const std::uint32_t start = index == 0 ? 0 : ends_[index - 1];
    return {bytes_.data() + start, ends_[index] - start};
  }

 private:
  std::string bytes_;  // And then room for more.
  std::vector<std::uint32_t> ends_;
};

}  // namespace featureboost
