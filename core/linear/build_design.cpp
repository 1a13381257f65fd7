#include "linear/build_design.hpp"

#include <algorithm>
#include <cmath>

#include "base/round.hpp"
#include "base/wording.hpp"
#include "linear/collinear.hpp"
#include "linear/gram.hpp"

namespace featureboost {
namespace {

constexpr std::size_t most_terms = 2500;
constexpr double most_stored_cells = 125e6;

// An indicator that is 1 this often is quicker to use as a dense column.
constexpr double least_dense_share = 0.125;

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
  // A sparse entry takes twice the room of a dense cell.
  double cells_per_row = dense_columns;
  std::size_t widest = 0;
  const auto width = [&](std::size_t feature) { return starts[feature + 1] - starts[feature]; };
  for (std::size_t feature = 0; feature < problem.features.size(); ++feature) {
    const Profile& profile = problem.features[feature].profile;
    cells_per_row +=
        2 * ((profile.levels.empty() ? 0 : 1) + profile.missing_share * width(feature));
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
    design.origins[column] = round_to_bits(terms.mean[term], terms.scale[term], 26);
    design.units[column] = 1 / terms.scale[term];
  }
}

// Sets a dense term's cells, from its feature's values.
void fill_term(const Design& design, std::size_t term, const Stretch::Values& values,
               Stretch& stretch) {
  const std::int32_t level = design.terms.level[term];
  const Index column = design.column_of[term];
  const double origin = design.origins[column];
  const double filler = level == Terms::missing ? 1 : design.terms.mean[term] - origin;
  const auto fill_by = [&](auto cell_for) {
    stretch.set_column(column, values, [=](Double2 two) {
      return two == two ? cell_for(two)
                        : Double2{filler, filler};  // NOLINT(misc-redundant-expression)
    });
  };
  if (level == Terms::number) {
    fill_by([=](Double2 two) { return two - origin; });
  } else {
    fill_by(
        [=](Double2 two) { return two == static_cast<double>(level) ? Double2{1, 1} : Double2{}; });
  }
}

// One feature's terms.
struct Span {
  std::size_t first;
  std::size_t end;
  std::vector<Index> sparse;           // Those that are.
  std::vector<Index> column_of_level;  // Empty for a number.
};

Span span_of(const Design& design, const Feature& feature, std::size_t first, std::size_t end) {
  Span span{first, end, {}, std::vector<Index>(feature.profile.levels.size())};
  for (std::size_t term = first; term < end; ++term) {
    const Index column = design.column_of[term];
    if (column >= design.dense_columns) span.sparse.push_back(term);
    if (design.terms.level[term] >= 0) span.column_of_level[design.terms.level[term]] = column;
  }
  return span;
}

void add_entries(const Design& design, const Span& span, std::span<const double> values,
                 std::vector<Entry>& entries) {
  const Terms& terms = design.terms;
  for (Index row = 0; row < std::ssize(values); ++row) {
    if (std::isnan(values[row])) {
      for (const Index term : span.sparse)
        entries.push_back({row, design.column_of[term],
                           terms.level[term] == Terms::missing ? 1 : terms.mean[term]});
    } else if (!span.column_of_level.empty()) {
      const Index column = span.column_of_level[static_cast<std::size_t>(values[row])];
      if (column >= design.dense_columns) entries.push_back({row, column, 1});
    }
  }
}

void set_ones(Stretch& stretch) {
  stretch.set_column(0, {}, [](Double2) { return Double2{1, 1}; });
}

void add_stretch(const Problem& problem, const std::vector<Span>& spans, Design& design) {
  const Index first_row = design.stretches.size() * Stretch::most_rows;
  const Rows rows(&problem.target.sample.rows[first_row],
                  std::min(Stretch::most_rows, design.rows() - first_row));
  Stretch& stretch = design.stretches.emplace_back(first_row, rows.size(), design.dense_columns);
  set_ones(stretch);
  std::vector<Entry> entries;
  // Several features are gathered back to back, so that their waits for memory overlap.
  std::array<Stretch::Values, 8> batch;
  if (rows.size() < Stretch::most_rows) batch = {};
  for (std::size_t feature = 0; feature < spans.size(); ++feature) {
    const std::size_t place = feature % batch.size();
    if (place == 0) {
      for (std::size_t i = 0; i < std::min(batch.size(), spans.size() - feature); ++i)
        problem.features[feature + i].column->gather_ascending(rows, batch[i].data());
    }
    const Span& span = spans[feature];
    const Stretch::Values& values = batch[place];
    for (std::size_t term = span.first; term < span.end; ++term) {
      if (design.column_of[term] < design.dense_columns) fill_term(design, term, values, stretch);
    }
    if (!span.sparse.empty()) add_entries(design, span, {values.data(), rows.size()}, entries);
  }
  stretch.set_entries(entries);
  design.cell_count += rows.size() * design.dense_columns + entries.size();
}

void place_columns(Design& design, std::size_t features, bool all_dense) {
  const Terms& terms = design.terms;
  design.column_of.resize(terms.size());
  Index next = 1;
  const auto place = [&](auto goes_next) {
    for (std::size_t term = 0; term < terms.size(); ++term) {
      if (design.column_of[term] == 0 && goes_next(term)) design.column_of[term] = next++;
    }
  };
  place([&](std::size_t term) { return terms.level[term] == Terms::number; });
  design.number_columns = next - 1;
  place([&](std::size_t term) { return all_dense || terms.mean[term] >= least_dense_share; });
  design.dense_columns = next;
  place([](std::size_t) { return true; });
  design.categories.resize(features);
  for (std::size_t term = 0; term < terms.size(); ++term) {
    if (terms.level[term] >= 0)
      design.categories[terms.input[term]].push_back(design.column_of[term]);
  }
  std::erase_if(design.categories, [](const auto& columns) { return columns.empty(); });
}

void centre_cells(Design& design) {
  design.centre_in_groups(
      [&](std::uint32_t row) {
        return design.stretches[row / Stretch::most_rows].row(row % Stretch::most_rows);
      },
      design.dense_columns);
  for (Stretch& stretch : design.stretches) set_ones(stretch);
}

}  // namespace

void build_design(Work& work, const Problem& problem, DesignUse use, Design& design) {
  const bool for_ranking = use == DesignUse::ranking;
  const std::vector<std::size_t> starts = list_terms(problem, design.terms);
  place_columns(design, problem.features.size(), for_ranking);
  check_size(problem, starts, design.dense_columns);
  design.use = use;
  if (for_ranking) design.groups = problem.labels().group_members();
  design.row_weights =
      Eigen::Map<const Vector>(problem.labels().weights.data(), problem.row_count());
  design.total_weight = design.row_weights.sum();
  design.origins.setZero(1 + design.terms.size());
  design.units.setOnes(design.origins.size());
  choose_origins(design);

  std::vector<Span> spans;
  spans.reserve(problem.features.size());
  for (const Feature& feature : problem.features)
    spans.push_back(span_of(design, feature, starts[spans.size()], starts[spans.size() + 1]));
  const PrepareStretch build = [&problem, &design, spans](std::size_t) {
    add_stretch(problem, spans, design);
  };
  if (for_ranking) {
    work.each(design.stretch_count(), build);
    work.then([&design] { centre_cells(design); });
    queue_first_gram(work, design, false, {});
  } else {
    // Several scores would lose more in passes over the design than a sample saves.
    const bool may_sample = use == DesignUse::classes && problem.labels().outputs == 1;
    queue_first_gram(work, design, may_sample, build);
  }
  work.then([&work, &problem, &design] { check_collinear(work, problem, design); });
}

}  // namespace featureboost
