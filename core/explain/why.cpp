#include "explain/why.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/order.hpp"

namespace featureboost {
namespace {

constexpr std::size_t most_points = 400;
constexpr std::size_t most_ranked = 20000;

// Ranks less their mean. Equal values share theirs.
std::vector<double> centred_ranks(const std::vector<double>& values) {
  const Positions order = ascending(values);
  std::vector<double> ranks(values.size());
  for_each_tie(
      order.size(), [&](std::size_t i) { return values[order[i]]; },
      [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i)
          ranks[order[i]] = (1.0 * first + end - order.size()) / 2;
      });
  return ranks;
}

double rank_correlation(const std::vector<double>& x, const std::vector<double>& y,
                        Positions rows) {
  std::erase_if(rows, [&](std::uint32_t row) { return std::isnan(x[row]); });
  const std::vector<double> a = centred_ranks(take(x, rows));
  const std::vector<double> b = centred_ranks(take(y, rows));
  const auto dot = [](const std::vector<double>& p, const std::vector<double>& q) {
    return std::inner_product(p.begin(), p.end(), q.begin(), 0.0);
  };
  const double size = std::sqrt(dot(a, a) * dot(b, b));
  return size > 0 ? dot(a, b) / size : 0;
}

GainCurve gain_curve(const std::string& name, const BinnedFeature& bins,
                     const std::vector<double>& gains) {
  GainCurve curve{name, {}, {}, *std::max_element(gains.begin(), gains.end())};
  for (std::size_t cut = 1; !bins.is_category() && cut + 1 < bins.bin_count; ++cut) {
    curve.thresholds.push_back(bins.threshold_below(cut + 1));
    curve.gains.push_back(gains[cut]);
  }
  return curve;
}

// What some of a model's trees add to the training rows' scores.
std::vector<double> added_by(const Study& study, const Model& model, const TreeFilter& counts) {
  std::vector<double> scores(model.intercepts.size() * study.problem.row_count());
  Work work;
  add_scores(work, model, study.reader(), study.problem.target.sample.rows, scores, counts);
  work.finish();
  return scores;
}

RoundVote round_vote(const Labels& labels, const RoundLook& look, const std::vector<double>& votes,
                     const Positions& shown) {
  RoundVote vote;
  const auto is_wrong = [&](std::size_t row) { return (votes[row] > 0) != (labels.y[row] > 0); };
  double sampled = 0;
  double total = 0;
  double learning = 0;
  for (std::size_t row = 0; row < labels.size(); ++row) {
    vote.error += is_wrong(row) ? look.sampled_hessians[row] : 0;
    sampled += look.sampled_hessians[row];
    total += std::abs(look.gradients[row]);
    learning += look.row_weights[row] > 0 ? 1 : 0;
  }
  vote.error /= sampled;
  for (const std::uint32_t row : shown) {
    vote.weights.push_back(std::abs(look.gradients[row]) * learning / total);
    vote.wrong.push_back(is_wrong(row));
  }
  return vote;
}

}  // namespace

void study_round(const Study& study, std::size_t side, const Forest& forest,
                 const RoundQuestion& question, Round& result) {
  const Problem& problem = study.problem;
  const Model& model = study.model(side);
  const int round = question.round;
  if (forest.round.empty() || round > forest.round.back()) return;
  const RoundLook look = look_at_round(
      problem, question.bins, question.start, question.options,
      added_by(study, model, [&](std::size_t tree) { return forest.round[tree] < round; }), round,
      study.output);

  Positions learning = first_positions(problem.row_count());
  std::erase_if(learning, [&](std::uint32_t row) { return look.row_weights[row] == 0; });
  const auto spread = [&](std::size_t most) {
    return take(learning, spread_positions(learning.size(), most));
  };
  const Positions shown = spread(most_points);
  const Boost& lever = question.lever;
  std::vector<double> x = problem.values(lever.feature);
  std::vector<double> pulls(x.size());
  for (const std::uint32_t row : learning) {
    if (lever.level && !std::isnan(x[row])) x[row] = x[row] == *lever.level;
    pulls[row] = -look.gradients[row] / look.row_weights[row];
  }
  result.rows = take(problem.target.sample.rows, shown);
  result.values = take(x, shown);

  RoundState& state = result.states[side].emplace();
  state.pulls = take(pulls, shown);
  state.rank_correlation = rank_correlation(x, pulls, spread(most_ranked));
  for (std::size_t feature = 0; feature < problem.features.size(); ++feature) {
    GainCurve curve =
        gain_curve(problem.features[feature].name(), question.bins[feature], look.gains[feature]);
    if (feature == lever.feature) {
      state.gain = std::move(curve);
    } else if (!state.rival || curve.best > state.rival->best) {
      state.rival = std::move(curve);
    }
  }
  if (!question.options.votes) return;
  const std::vector<double> votes =
      added_by(study, model, [&](std::size_t tree) { return forest.round[tree] == round; });
  state.vote = round_vote(problem.labels(), look, votes, shown);
  state.vote->beta = forest.weight[round];
}

}  // namespace featureboost
