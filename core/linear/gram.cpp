#include "linear/gram.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <memory>
#include <type_traits>

#include "linear/tile.hpp"

namespace featureboost {
namespace {

constexpr Index least_rough_columns = 40;

using Values = Stretch::Values;

// Rounds the values to multiples of a grain, which it returns. With the column's length just inside
// 16 bits, no cell or dot product can overflow.
double pack(const Values& values, Short8* column) {
  std::array<Double2, 4> squares{};
  for (std::size_t i = 0; i < values.size(); i += 8) {
    for (std::size_t k = 0; k < 4; ++k) {
      const Double2 two = load<Double2>(&values[i + 2 * k]);
      squares[k] += two * two;
    }
  }
  const double grain = std::sqrt(sum_of(squares[0] + squares[1] + squares[2] + squares[3])) / 32700;
  const double per_grain = grain > 0 ? std::min(1 / grain, DBL_MAX) : 0;
  for (std::size_t i = 0; i < values.size(); i += 8) {
    const auto two = [&](std::size_t k) {
      return __builtin_bit_cast(Int4, load<Double2>(&values[i + k]) * per_grain + rounder);
    };
    const auto four = [&](std::size_t k) {
      return __builtin_bit_cast(Short8, __builtin_shufflevector(two(k), two(k + 2), 0, 2, 4, 6));
    };
    *column++ = __builtin_shufflevector(four(0), four(4), 0, 2, 4, 6, 8, 10, 12, 14);
  }
  return grain;
}

// Sums a Gram matrix's upper triangle, a block of weighted rows at a time.
template <class Lanes>
class GramSums {
 public:
  explicit GramSums(const Design& design)
      : width_(design.dense_columns),
        units_(design.units),
        packed_((width_ + tile_height) * stride),
        grains_(width_ + tile_height, 1),
        sums_(Matrix::Zero(design.columns() + tile_height, design.columns() + tile_height)) {}

  void add(const Stretch& stretch, const double* weights) {
    Values roots = stretch.share_of(weights);
    Double2 counts{};
    for (std::size_t i = 0; i < roots.size(); i += 2)
      counts += load<Double2>(&roots[i]) > 0 ? Double2{1, 1} : Double2{};
    const auto count = static_cast<Index>(sum_of(counts));
    // Where most rows have no weight, the others are picked out, and wait to make up a block.
    const bool picks = 2 * count < stretch.count();
    if (!picks || rows_.size() + count > Stretch::most_rows) add_picked();
    std::span<const Entry> rest = stretch.entries();
    const auto entries_of = [&rest](Index row) {
      while (!rest.empty() && rest[0].row < row) rest = rest.subspan(1);
      std::size_t own = 0;
      while (own < rest.size() && rest[own].row == row) ++own;
      const std::span<const Entry> found = rest.first(own);
      rest = rest.subspan(own);
      return found;
    };
    if (picks) {
      for (Index i = 0; i < stretch.count(); ++i) {
        if (roots[i] > 0)
          rows_.push_back({static_cast<Index>(rows_.size()), stretch.row(i), std::sqrt(roots[i]),
                           entries_of(i)});
      }
      return;
    }
    for (double& root : roots) root = std::sqrt(root);
    while (!rest.empty()) {
      const Index i = rest[0].row;
      rows_.push_back({i, stretch.row(i), roots[i], entries_of(i)});
    }
    for (Index j = 0; j < width_; ++j)
      set_column(j, [&](double* values) { stretch.read_column(j, units_[j], roots, values); });
    add_block(stretch.count());
  }

  [[nodiscard]] Matrix finish() {
    add_picked();
    Matrix gram(units_.size(), units_.size());
    for (Index j = 0; j < gram.cols(); ++j) {
      for (Index i = 0; i <= j; ++i) gram(i, j) = gram(j, i) = sums_(i, j);
    }
    return gram;
  }

 private:
  using Cell = std::remove_cvref_t<decltype(Lanes{}[0])>;
  static constexpr Index lane_count = sizeof(Lanes) / sizeof(Cell);
  // The gap keeps columns from falling on the same lines of the cache.
  static constexpr Index stride = Stretch::most_rows / lane_count + 4;

  struct Row {
    Index place;  // In the block.
    const double* cells;
    double root;
    std::span<const Entry> entries;
  };

  // `write` gives the block's standardised cells, and then zeros.
  void set_column(Index j, const auto& write) {
    Lanes* column = &packed_[j * stride];
    if constexpr (std::is_same_v<Cell, double>) {
      write(reinterpret_cast<double*>(column));
    } else {
      Values values;
      write(values.data());
      grains_[j] = pack(values, column);
    }
  }

  void add_picked() {
    if (rows_.empty()) return;
    for (Index j = 0; j < width_; ++j) {
      set_column(j, [&, unit = units_[j]](double* values) {
        double* const end = values + Stretch::most_rows;
        for (const Row& row : rows_)
          *values++ = row.root * row.cells[j * Stretch::band_rows] * unit;
        std::fill(values, end, 0);
      });
    }
    add_block(rows_.size());
  }

  void add_block(Index count) {
    const Index length = (count + lane_count - 1) / lane_count;
    for (Index j = 0; j < width_; j += tile_width) {
      for (Index i = 0; i < std::min(j + tile_width, width_); i += tile_height)
        add_tile(i, j, length);
    }
    Vector dense(width_);
    for (const Row& row : rows_) {
      if (row.entries.empty() || row.root == 0) continue;
      const Cell* cell = reinterpret_cast<const Cell*>(packed_.data()) + row.place;
      for (Index j = 0; j < width_; ++j, cell += stride * lane_count) dense[j] = grains_[j] * *cell;
      add_entries(row, dense);
    }
    rows_.clear();
  }

  void add_tile(Index first_row, Index first_column, Index length) {
    const Tile dots =
        tile_of_dots(&packed_[first_row * stride], &packed_[first_column * stride], stride, length);
    const double* grains = grains_.data();
    double* column = &sums_(first_row, first_column);
    const Index height = sums_.rows();
    for (Index j = 0; j < tile_width; ++j, column += height) {
      for (Index i = 0; i < tile_height; i += 2) {
        const Double2 scale = load<Double2>(grains + first_row + i) * grains[first_column + j];
        store(column + i, load<Double2>(column + i) + dots[j][i / 2] * scale);
      }
    }
  }

  void add_entries(const Row& row, const Vector& dense) {
    for (const Entry& entry : row.entries) {
      const double value = row.root * entry.value;
      sums_.col(entry.column).head(width_) += value * dense;
      double* column = &sums_(0, entry.column);
      for (const Entry* other = row.entries.data(); other <= &entry; ++other)
        column[other->column] += value * row.root * other->value;
    }
  }

  Index width_;
  const Vector& units_;
  std::vector<Lanes> packed_;  // The block's dense columns, and zeros to fill the last tile.
  std::vector<double> grains_;
  std::vector<Row> rows_;  // Those that are picked, or else those that have entries.
  Matrix sums_;
};

// Sums over one stretch in every `step`.
template <class Lanes>
void queue_sums(Work& work, const Design& design, const double* weights, std::size_t step,
                const TakeGram& take, const PrepareStretch& prepare = {}) {
  const auto sums = std::make_shared<GramSums<Lanes>>(design);
  // A narrow design takes more rows at a time, or stepping would cost as much as the work.
  const std::size_t at_once = std::max<Index>(1, 250 / design.columns());
  work.repeat([=, &design, next = std::size_t{0}]() mutable {
    const std::size_t count = design.stretch_count();
    for (const std::size_t end = std::min(next + at_once, count); next < end; ++next) {
      if (prepare) prepare(next);
      if (next % step == 0) sums->add(design.stretches[next], weights);
    }
    if (next < count) return true;
    take(sums->finish());
    return false;
  });
}

// A sample could miss a sparse column's few rows.
std::size_t sampling_step(const Design& design) {
  if (design.dense_columns < design.columns()) return 1;
  return std::clamp<Index>(design.rows() / std::max<Index>(2048, 32 * design.columns()), 1, 8);
}

// Whether the intercept and every number, whose squares sum to the total weight at most, have half
// of their due in the sample. Columns that are independent there are then so in the whole.
bool is_fair_sample(const Design& design, const Matrix& gram, std::size_t step) {
  for (Index j = 0; j <= design.number_columns; ++j) {
    if (2 * step * gram(j, j) < design.total_weight) return false;
  }
  return true;
}

}  // namespace

void queue_gram(Work& work, const Design& design, const double* weights, const TakeGram& take,
                const PrepareStretch& prepare) {
  queue_sums<Double2>(work, design, weights, 1, take, prepare);
}

void with_gram(Work& work, Design& design, const TakeGram& take) {
  if (design.gram) return take(*design.gram);
  queue_gram(work, design, design.row_weights.data(),
             [&design, take](const Matrix& gram) { take(design.gram.emplace(gram)); });
}

void queue_first_gram(Work& work, Design& design, bool may_sample, const PrepareStretch& prepare) {
  const double* weights = design.row_weights.data();
  const std::size_t step = may_sample ? sampling_step(design) : 1;
  const bool is_wide = design.dense_columns >= least_rough_columns;
  if (step == 1 && !(is_wide && design.rows() >= 4 * design.columns())) {
    return queue_gram(
        work, design, weights, [&design](const Matrix& gram) { design.gram = gram; }, prepare);
  }
  const auto take = [&work, &design, step](const Matrix& gram) {
    if (step > 1 && !is_fair_sample(design, gram, step))
      return queue_first_gram(work, design, false, {});
    // Rounding lends each column about 2e-8 of its square. Taking more than that away leaves no
    // dependence between columns, however many share it, that could pass for independence.
    design.rough_gram.emplace(1.0 * step * gram).diagonal() *= 1 - 2e-7;
    design.is_sampled = step > 1;
  };
  queue_sums<Short8>(work, design, weights, step, take, prepare);
}

}  // namespace featureboost
