#include "explain/dependence.hpp"

#include <cmath>
#include <memory>

#include "table/distribution.hpp"

namespace featureboost {
namespace {

constexpr std::size_t most_points = 50;
constexpr std::size_t most_levels = 20;
constexpr std::size_t background_rows = 200;
constexpr std::size_t grid_rows = 10000;

// Each value of a number that has few. Otherwise even steps, short of the rarest at each end.
std::vector<double> choose_points(const Column& column, Rows rows) {
  const std::vector<double> values = column.gather(rows);
  if (column.has_levels()) {
    const Positions codes = commonest_codes(values, column.level_count(), most_levels);
    return {codes.begin(), codes.end()};
  }
  const std::vector<Positions> ranges = equal_ranges(values, 4 * most_points);
  std::vector<double> points;
  for (std::size_t i = 0; i < std::min(ranges.size(), most_points); ++i) {
    const double along = i / (most_points - 1.0);
    points.push_back(ranges.size() <= most_points ? values[ranges[i][0]]
                                                  : (1 - along) * values[ranges.front().back()] +
                                                        along * values[ranges.back().front()]);
  }
  return points;
}

// The background rows, once for each point.
struct Probes {
  Positions background;
  std::vector<double> points;
  std::vector<std::vector<double>> columns;
  Positions rows;
  std::vector<double> scores;
};

}  // namespace

void trace_dependence(Work& work, const Study& study, std::size_t feature, Dependence& result) {
  const Sample& sample = study.problem.target.sample;
  const Feature& chosen = study.problem.features[feature];
  const auto probes = std::make_shared<Probes>();
  work.keep(probes);
  result.at = choose_points(*chosen.column,
                            take(sample.rows, spread_positions(sample.rows.size(), grid_rows)));
  probes->points = result.at;
  if (chosen.profile.has_missing) probes->points.push_back(NAN);
  probes->background = spread_positions(sample.rows.size(), background_rows);
  const std::size_t count = probes->background.size();
  probes->rows = first_positions(count * probes->points.size());
  for (const Feature& each : study.problem.features)
    probes->columns.push_back(each.column->gather(take(sample.rows, probes->background)));

  const InputReader read = [probes, feature, count](std::size_t input, Rows block) {
    std::vector<double> values(block.size());
    for (std::size_t i = 0; i < block.size(); ++i)
      values[i] = input == feature ? probes->points[block[i] / count]
                                   : probes->columns[input][block[i] % count];
    return values;
  };
  work.each(2, [&work, &study, &result, read, probes, count](std::size_t side) {
    score_rows(work, study.model(side), read, probes->rows, probes->scores);
    work.then([&study, &result, probes, count, side] {
      const Labels weighed{.y = {},
                           .weights = take(study.problem.labels().weights, probes->background),
                           .groups = {}};
      const std::vector<double> scores = study.own_scores(probes->scores);
      for (std::size_t point = 0; point < probes->points.size(); ++point) {
        const double* first = scores.data() + point * count;
        const double mean = weighed.mean({first, first + count}, first_positions(count));
        if (point < result.at.size()) {
          result.scores[side].push_back(mean);
        } else {
          (result.missing ? *result.missing : result.missing.emplace())[side] = mean;
        }
      }
    });
  });
}

}  // namespace featureboost
