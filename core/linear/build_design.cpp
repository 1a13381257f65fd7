#include "linear/build_design.hpp"

#include <cmath>
#include <memory>
#include <utility>

#include "base/wording.hpp"
#include "linear/gram.hpp"
#include "model/predict.hpp"

namespace featureboost {
namespace {

constexpr std::size_t most_terms = 2500;
constexpr double most_stored_cells = 125e6;

using Entries = std::vector<Eigen::Triplet<double>>;

// Returns where each feature's terms start, and then where they end.
std::vector<std::size_t> list_terms(const Problem& problem, Terms& terms) {
  std::vector<std::size_t> starts{0};
  for (std::size_t feature = 0; feature < problem.features.size(); ++feature) {
    const Profile& profile = problem.features[feature].profile;
    const auto add = [&](std::int32_t level, double mean, double scale) {
      terms.input.push_back(feature);
      terms.level.push_back(level);
      terms.mean.push_back(mean);
      terms.scale.push_back(scale);
    };
    if (profile.number.deviation > 0)
      add(Terms::number, profile.number.mean, profile.number.deviation);
    for (std::size_t level = 0; level < profile.levels.size(); ++level) {
      if (profile.levels[level].mean > 0) add(level, profile.levels[level].mean, 1);
    }
    if (profile.has_missing) add(Terms::missing, profile.missing_share, 1);
    starts.push_back(terms.size());
  }
  return starts;
}

void check_size(const Problem& problem, const std::vector<std::size_t>& starts,
                Index dense_columns) {
  // A sparse entry takes about four times the room of a dense one while the matrix is built.
  double cells_per_row = dense_columns;
  std::size_t widest = 0;
  const auto width = [&](std::size_t feature) { return starts[feature + 1] - starts[feature]; };
  for (std::size_t feature = 0; feature < problem.features.size(); ++feature) {
    const Profile& profile = problem.features[feature].profile;
    cells_per_row +=
        4 * ((profile.levels.empty() ? 0 : 1) + profile.missing_share * width(feature));
    if (width(feature) > width(widest)) widest = feature;
  }
  const double cells = cells_per_row * problem.row_count();
  if (starts.back() <= most_terms && cells <= most_stored_cells) return;
  const std::string& name = problem.features[widest].name();
  throw Error("too-large",
              fill("A linear model would need {} over {}, and {} alone takes {}. The limits are {} "
                   "weights and "
                   "1 GB for their columns. Leave features out, or use trees.",
                   {count_text(starts.back(), "weight"), count_text(problem.row_count(), "row"),
                    quote(name), count_text(width(widest)), count_text(most_terms)}),
              name);
}

void choose_origins(Design& design) {
  const Terms& terms = design.terms;
  for (std::size_t term = 0; term < terms.size(); ++term) {
    if (terms.level[term] != Terms::number) continue;
    const Index column = design.column_of[term];
    const double grain = std::ldexp(1, std::ilogb(terms.scale[term]) - 26);
    design.origins[column] = std::round(terms.mean[term] / grain) * grain;
    design.units[column] = 1 / terms.scale[term];
  }
}

// Fills one feature's terms, from `first` up to `end`, for the rows from `first_row`.
void fill_feature(const Feature& feature, std::size_t first, std::size_t end, Rows block,
                  Index first_row, Design& design, Entries& entries) {
  const Terms& terms = design.terms;
  const std::vector<double> values = feature.column->gather(block);
  const auto set = [&](std::size_t i, std::size_t term, double value) {
    const Index column = design.column_of[term];
    if (column < design.dense.cols()) {
      design.dense(first_row + i, column) = value;
    } else {
      entries.emplace_back(first_row + i, column - design.dense.cols(), value);
    }
  };
  const bool is_number = terms.level[first] == Terms::number;
  if (is_number) {
    const Index column = design.column_of[first];
    const double origin = design.origins[column];
    const Index width = design.dense.cols();
    double* cell = &design.dense(first_row, column);
#pragma clang loop unroll_count(4)
    for (const double value : values) *std::exchange(cell, cell + width) = value - origin;
    if (!feature.profile.has_missing) return;
  }
  std::vector<std::size_t> term_of_level(feature.column->level_count());
  for (std::size_t term = first; term < end; ++term) {
    if (terms.level[term] >= 0) term_of_level[terms.level[term]] = term;
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::isnan(values[i])) {
      for (std::size_t term = first; term < end; ++term) {
        const double average = terms.mean[term] - design.origins[design.column_of[term]];
        set(i, term, terms.level[term] == Terms::missing ? 1 : average);
      }
    } else if (!term_of_level.empty()) {
      set(i, term_of_level[static_cast<std::size_t>(values[i])], 1);
    }
  }
}

// Returns the number of dense columns.
Index place_columns(Design& design, std::size_t features, bool all_dense) {
  const Terms& terms = design.terms;
  design.column_of.resize(terms.size());
  Index next = 1;
  const auto place = [&](bool numbers) {
    for (std::size_t term = 0; term < terms.size(); ++term) {
      if ((terms.level[term] == Terms::number) == numbers) design.column_of[term] = next++;
    }
    return next;
  };
  const Index after_numbers = place(true);
  place(false);
  design.categories.resize(features);
  for (std::size_t term = 0; term < terms.size(); ++term) {
    if (terms.level[term] >= 0)
      design.categories[terms.input[term]].push_back(design.column_of[term]);
  }
  std::erase_if(design.categories, [](const auto& columns) { return columns.empty(); });
  return all_dense ? next : after_numbers;
}

void check_collinear(const Problem& problem, Design& design) {
  std::vector<std::string> numbers;  // In the order of their columns.
  for (std::size_t term = 0; term < design.terms.size(); ++term) {
    if (design.terms.level[term] == Terms::number)
      numbers.push_back(problem.features[design.terms.input[term]].name());
  }
  const Vector shares = unexplained_shares(design.gram.block(1, 1, numbers.size(), numbers.size()));
  design.is_ill_conditioned = (shares.array() > 0 && shares.array() < 1e-4).any();
  std::vector<std::string> names;
  for (Index column = 0; column < shares.size(); ++column) {
    if (shares[column] == 0) names.push_back(numbers[column]);
  }
  if (names.empty()) return;
  design.notes.push_back(
      {"collinear",
       fill("Collinear columns: the model can work out {} from the rest, exactly or nearly. Of the "
            "weights that fit, the smallest are taken.",
            {quote_list(names)}),
       names[0]});
}

}  // namespace

void build_design(Work& work, const Problem& problem, bool for_ranking, Design& design) {
  const std::vector<std::size_t> starts = list_terms(problem, design.terms);
  const Index dense_columns = place_columns(design, problem.features.size(), for_ranking);
  check_size(problem, starts, dense_columns);
  const Index rows = problem.row_count();
  if (for_ranking) design.groups = problem.labels().group_members();
  design.row_weights = Eigen::Map<const Vector>(problem.labels().weights.data(), rows);
  design.origins.setZero(1 + design.terms.size());
  design.units.setOnes(dense_columns);
  design.dense.resize(rows, dense_columns);
  design.sparse.resize(rows, 1 + design.terms.size() - dense_columns);
  choose_origins(design);

  const auto entries = std::make_shared<Entries>();
  each_block(work, problem.target.sample.rows, 512,
             [&problem, &design, starts, entries](Rows block, std::size_t first_row) {
               // This also draws the rows into the cache, ahead of the scattered writes.
               std::fill_n(design.dense.row(first_row).data(), block.size() * design.dense.cols(),
                           0.0);
               design.dense.col(0).segment(first_row, block.size()).setOnes();
               for (std::size_t feature = 0; feature < problem.features.size(); ++feature)
                 fill_feature(problem.features[feature], starts[feature], starts[feature + 1],
                              block, first_row, design, *entries);
             });
  work.then([&work, &design, entries, for_ranking] {
    design.centre_in_groups(design.dense.data(), design.dense.cols());
    if (for_ranking) design.dense.col(0).setOnes();
    design.sparse.setFromTriplets(entries->begin(), entries->end());
    queue_gram(work, design, design.row_weights.data(), design.gram);
  });
  work.then([&problem, &design] { check_collinear(problem, design); });
}

}  // namespace featureboost
