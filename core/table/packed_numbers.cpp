#include "table/packed_numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <functional>
#include <limits>

#include "base/hash.hpp"
#include "base/lanes.hpp"

namespace featureboost {
namespace {

using Bytes = std::vector<std::uint8_t>;
constexpr std::size_t block_size = PackedNumbers::block_size;

// A whole-number form keeps its least value for NaN.
template <class Whole>
constexpr Whole nan_mark = std::numeric_limits<Whole>::min();

template <class T>
T item(const std::uint8_t* bytes, std::size_t index) {
  return load<T>(bytes + index * sizeof(T));
}

struct Scale {
  double divisor = 1;
  double largest = 0;  // Magnitude of the values times the divisor. Infinite if no divisor serves.
};

// Division rounds correctly, as parsing does, so 1234 / 100 is the very double that "12.34" gave.
Scale least_scale(std::span<const double> values) {
  Scale scale;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    while (std::rint(value * scale.divisor) / scale.divisor != value) {
      if (scale.divisor == 1e9) return {.largest = INFINITY};
      scale.divisor *= 10;
    }
    scale.largest = std::max(scale.largest, std::abs(value));
  }
  scale.largest = std::rint(scale.largest * scale.divisor);
  return scale;
}

template <class Whole>
Bytes as_whole(std::span<const double> values, double divisor) {
  Bytes bytes(values.size() * sizeof(Whole));
  std::uint8_t* out = bytes.data();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double whole = std::isnan(values[i]) ? nan_mark<Whole> : std::rint(values[i] * divisor);
    store(out + i * sizeof(Whole), static_cast<Whole>(whole));
  }
  return bytes;
}

Bytes as_doubles(std::span<const double> values) {
  Bytes bytes(values.size_bytes());
  std::uint8_t* out = bytes.data();
  for (std::size_t i = 0; i < values.size(); ++i) store(out + i * sizeof(double), values[i] + 0.0);
  return bytes;
}

// A byte for each place in a block, then the distinct values. Empty if those are too many. This is
// the form for mostly zeros or blanks with a long number here and there.
Bytes as_indexed(std::span<const double> values) {
  std::array<std::uint8_t, block_size> indices{};
  std::array<std::uint64_t, 256> distinct{};  // Bit patterns, so that NaN equals itself.
  std::array<std::uint16_t, 1024> slots{};    // A hash table of 1 + index.
  std::size_t count = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto bits = __builtin_bit_cast(std::uint64_t, values[i] + 0.0);
    std::size_t slot = hash_of(values[i] + 0.0, 10);
    while (slots[slot] != 0 && distinct[slots[slot] - 1] != bits) slot = (slot + 1) % slots.size();
    if (slots[slot] == 0) {
      // Gives up as soon as new values arrive too fast to fit.
      if (count == std::min(distinct.size(), 24 + i / 2)) return {};
      distinct[count++] = bits;
      slots[slot] = count;
    }
    indices[i] = slots[slot] - 1;
  }
  Bytes bytes(block_size + count * sizeof(double));
  std::memcpy(bytes.data(), indices.data(), block_size);
  std::memcpy(bytes.data() + block_size, distinct.data(), count * sizeof(double));
  return bytes;
}

// Gives the same bits as dividing a 32-bit whole number by a power of ten up to 1e9, in a fraction
// of the time. The first product is exact, and the second's error is too small to change the
// rounding.
class Divider {
 public:
  explicit Divider(double divisor)
      : high_(__builtin_bit_cast(
            double, (__builtin_bit_cast(std::uint64_t, 1 / divisor) + (1 << 30)) >> 31 << 31)),
        low_((1 - high_ * divisor) / divisor) {}

  auto operator()(auto whole) const { return whole * high_ + whole * low_; }

 private:
  double high_;  // The first 22 bits of the reciprocal.
  double low_;
};

// Each reader gives the value at one place in a block, or those at a multiple of four places in a
// row. This one reads the mark for NaN as a number.
template <class Whole>
struct WholeReader {
  const std::uint8_t* bytes;
  Divider divide;

  [[nodiscard]] double one(std::size_t place) const {
    return divide(static_cast<double>(item<Whole>(bytes, place)));
  }

  void many(std::size_t first, std::size_t count, double* out) const {
    using Four __attribute__((vector_size(4 * sizeof(Whole)))) = Whole;
    const auto put = [this](double* place, auto two) {
      store(place, divide(__builtin_convertvector(two, Double2)));
    };
    const std::uint8_t* next = bytes + first * sizeof(Whole);
    for (const double* const end = out + count; out != end; out += 4, next += sizeof(Four)) {
      const Int4 four = __builtin_convertvector(load<Four>(next), Int4);
      put(out, __builtin_shufflevector(four, four, 0, 1));
      put(out + 2, __builtin_shufflevector(four, four, 2, 3));
    }
  }
};

struct IndexedReader {
  const std::uint8_t* bytes;

  [[nodiscard]] double one(std::size_t place) const {
    return item<double>(bytes + block_size, bytes[place]);
  }

  void many(std::size_t first, std::size_t count, double* out) const {
    for (std::size_t i = 0; i < count; ++i) out[i] = one(first + i);
  }
};

struct DoubleReader {
  const std::uint8_t* bytes;

  [[nodiscard]] double one(std::size_t place) const { return item<double>(bytes, place); }

  // The engine's own copy has wider loads than a loop here, and so waits less for memory.
  void many(std::size_t first, std::size_t count, double* out) const {
    std::memcpy(out, bytes + first * sizeof(double), count * sizeof(double));
  }
};

void restore_nans(std::span<double> values, double mark) {
  for (double& value : values) value = value == mark ? NAN : value;
}

// Reads some of the ascending indices from the start that share a block, and returns how many.
std::size_t read_run(auto reader, std::span<const std::uint32_t> indices, double* out) {
  const std::size_t block = indices[0] / block_size;
  const std::size_t first = indices[0] % block_size;
  std::size_t count = std::min(block_size - first, indices.size()) / 4 * 4;
  if (count > 0 && indices[count - 1] - indices[0] == count - 1) {
    reader.many(first, count, out);
    return count;
  }
  for (count = 0; count < indices.size() && indices[count] / block_size == block; ++count)
    out[count] = reader.one(indices[count] % block_size);
  return count;
}

}  // namespace

PackedNumbers::PackedNumbers(std::span<const double> values) {
  for (std::size_t first = 0; first < values.size(); first += block_size) {
    pack(values.subspan(first, std::min(block_size, values.size() - first)));
  }
}

void PackedNumbers::pack(std::span<const double> values) {
  const auto [divisor, largest] = least_scale(values);
  const std::size_t nans =
      std::count_if(values.begin(), values.end(), [](double x) { return std::isnan(x); });
  Block block{Form::doubles, nans > 0, static_cast<std::uint32_t>(divisor), {}};
  const auto take = [&](Form form, Bytes bytes) {
    block.form = form;
    block.bytes = std::move(bytes);
  };
  if (largest <= INT8_MAX) {
    take(Form::int8, as_whole<std::int8_t>(values, divisor));
  } else if (largest <= INT16_MAX) {
    take(Form::int16, as_whole<std::int16_t>(values, divisor));
  } else if (Bytes indexed = as_indexed(values); !indexed.empty()) {
    take(Form::indexed, std::move(indexed));
  } else if (largest <= INT32_MAX) {
    take(Form::int32, as_whole<std::int32_t>(values, divisor));
  } else {
    take(Form::doubles, as_doubles(values));
  }
  blocks_.push_back(std::move(block));
  size_ += values.size();
  nan_count_ += nans;
}

void PackedNumbers::pack_open() {
  pack(open_);
  open_.clear();
}

void PackedNumbers::close() {
  if (!open_.empty()) pack_open();
  open_.shrink_to_fit();
}

std::size_t PackedNumbers::byte_count() const {
  std::size_t count = 0;
  for (const Block& block : blocks_) count += sizeof(Block) + block.bytes.size();
  return count;
}

void PackedNumbers::gather_ascending(std::span<const std::uint32_t> indices, double* out) const {
  while (!indices.empty()) {
    const Block& block = blocks_[indices[0] / block_size];
    const std::uint8_t* bytes = block.bytes.data();
    const Divider divide(block.divisor);
    std::size_t count = 0;
    double mark = 0;
    switch (block.form) {
      case Form::int8:
        count = read_run(WholeReader<std::int8_t>{bytes, divide}, indices, out);
        mark = nan_mark<std::int8_t>;
        break;
      case Form::int16:
        count = read_run(WholeReader<std::int16_t>{bytes, divide}, indices, out);
        mark = nan_mark<std::int16_t>;
        break;
      case Form::int32:
        count = read_run(WholeReader<std::int32_t>{bytes, divide}, indices, out);
        mark = nan_mark<std::int32_t>;
        break;
      case Form::indexed:
        count = read_run(IndexedReader{bytes}, indices, out);
        break;
      case Form::doubles:
        count = read_run(DoubleReader{bytes}, indices, out);
        break;
    }
    if (block.has_nan && mark != 0) restore_nans({out, count}, divide(mark));
    indices = indices.subspan(count);
    out += count;
  }
}

std::vector<double> PackedNumbers::gather(std::span<const std::uint32_t> indices) const {
  std::vector<double> values(indices.size());
  for (auto first = indices.begin(); first != indices.end();) {
    const auto last = std::adjacent_find(first, indices.end(), std::greater_equal<>());
    const std::size_t start = first - indices.begin();
    first = last == indices.end() ? last : last + 1;
    gather_ascending(indices.first(first - indices.begin()).subspan(start), &values[start]);
  }
  return values;
}

}  // namespace featureboost
