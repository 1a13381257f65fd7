#include "fit/solve.hpp"

#include <cmath>

#include "base/wording.hpp"
#include "explain/shares.hpp"
#include "fit/describe.hpp"
#include "fit/goal.hpp"
#include "fit/goal_search.hpp"
#include "fit/judging.hpp"
#include "fit/lever.hpp"

namespace featureboost {
namespace {

// A share taken from this many rows is within a few tenths of a point of all the rows'.
constexpr std::size_t share_rows = 20000;

std::string percent_text(double share) { return number_text(std::round(1000 * share) / 10) + "%"; }

class Solver {
 public:
  Solver(Goal goal, std::shared_ptr<Request> request, double& result)
      : goal_(std::move(goal)), request_(std::move(request)), result_(result) {}

  void begin(Work& work) {
    lever_ = find_lever(*request_, goal_.lever);
    plan_.is_smooth = is_linear(request_->options.model);
    if (goal_.aim == Aim::weight && !plan_.is_smooth)
      refuse("trees have no weights. Ask for a share instead, or use a linear model.");
    work.begin_phase(0, 0.1);
    // Every linear trial starts from the baseline, and a cost is measured against it.
    if (plan_.is_smooth || goal_.splits) train_baseline(work, *request_);
    work.repeat([this, &work] { return try_next(work); });
  }

 private:
  [[nodiscard]] const Problem& problem() const { return request_->prepared->problem; }

  [[noreturn]] void refuse(const std::string& reason) const {
    throw Error("no-solution",
                fill("No boost of {} reaches that goal: {}", {quote(goal_.lever.feature), reason}),
                goal_.lever.feature);
  }

  bool try_next(Work& work) {
    const std::optional<double> size = trials_.empty() ? 0 : next_size();
    if (!size) {
      result_ = goal_.direction * conclude() + 0.0;
      return false;
    }
    const auto done = [&](std::size_t more) { return 1 - 6.0 / (7 + trials_.size() + more); };
    work.begin_phase(done(0), done(1));
    set_lever(*request_, goal_.lever, goal_.direction * *size);
    train_boosted(work, *request_);
    work.then([this, &work] { measure(work); });
    work.then([this, size = *size] { trials_.push_back({size, miss()}); });
    return true;
  }

  void measure(Work& work) {
    if (goal_.aim == Aim::share) {
      find_shares(work, problem(), request_->boosted->model, problem().labels().boosted_output,
                  goal_.splits ? quick_share_rows : share_rows, shares_);
    } else if (goal_.aim != Aim::weight) {
      const Study study = study_of(*request_);
      std::vector<Note> notes;
      metrics_.clear();
      judge(study.metrics[0], study.judging(), metrics_, notes);
      if (metrics_.empty()) refuse("its cost cannot be measured. " + notes[0].message);
      if (goal_.aim == Aim::unmeasurable_cost && std::isinf(metrics_[0].low))
        refuse("noise cannot be measured on one held-out row or group. Hold out more.");
    }
  }

  [[nodiscard]] double weight() const {
    const Model& model = request_->boosted->model;
    const std::int32_t level =
        lever_.level ? static_cast<std::int32_t>(*lever_.level) : Terms::number;
    for (std::size_t term = 0; model.terms && term < model.terms->size(); ++term) {
      if (static_cast<std::size_t>(model.terms->input[term]) == lever_.feature &&
          model.terms->level[term] == level)
        return model.terms->weights[problem().labels().boosted_output * model.terms->size() + term];
    }
    return 0;
  }

  // The first trial, of no boost, also sets the plan.
  [[nodiscard]] double miss() {
    if (goal_.aim == Aim::weight) return weight() - goal_.wanted;
    if (goal_.aim == Aim::share) {
      const double excess = shares_.of_feature[lever_.feature] - goal_.wanted;
      if (trials_.empty()) plan_share(excess > 0);
      return lowers_share_ ? -excess : excess;
    }
    if (trials_.empty()) plan_cost();
    const Metric& metric = metrics_[0];
    if (goal_.aim == Aim::unmeasurable_cost)
      return metric.higher_is_better ? -metric.high : metric.low;
    const double worsening =
        (metric.higher_is_better ? -1 : 1) * (metric.boosted - metric.baseline);
    return worsening - goal_.wanted * std::abs(metric.baseline);
  }

  [[nodiscard]] double lever_scale() const {
    return lever_.level ? 1 : problem().features[lever_.feature].profile.number.deviation;
  }

  // `first` is in natural units of the score for each standard deviation of the lever.
  void plan_ladder(double first, double factor) {
    const double unit = score_scale(request_->options, problem()) / lever_scale();
    const double last = plan_.is_smooth ? 1e5 : 100;
    plan_.ladder = {first * unit};
    while (plan_.ladder.back() * factor <= last * unit)
      plan_.ladder.push_back(plan_.ladder.back() * factor);
  }

  // Whether trees' cost is measurable is partly luck, which bisection would seek out. Short steps
  // take its place.
  void plan_cost() {
    const bool is_chancy = goal_.aim == Aim::unmeasurable_cost && !plan_.is_smooth;
    plan_.precision = plan_.is_smooth ? 1e-5 : is_chancy ? 1 : 0.01;
    plan_ladder(1.0 / 16, is_chancy ? 1.25 : 2);
    if (goal_.aim != Aim::unmeasurable_cost) return;
    plan_.certain_from = 8 * plan_.ladder[0];
    // Capped leaves move a score only so far. A boost beyond that is cheap only for not arriving.
    const Tuning& tuning = request_->options.tuning;
    const double largest =
        tuning.rounds * tuning.learning_rate * tuning.max_step / 4 / lever_scale();
    while (is_chancy && largest > 0 && plan_.ladder.size() > 1 && plan_.ladder.back() > largest) {
      plan_.ladder.pop_back();
      ends_at_cap_ = true;
    }
  }

  // A share rises with a boost in the feature's own direction. It falls with one against it, until
  // the feature's own slope is cancelled.
  void plan_share(bool lowers) {
    const double slope = own_slope(problem(), shares_, lever_);
    lowers_share_ = lowers;
    goal_.direction = (slope < 0) == lowers ? 1 : -1;
    if (!lowers) return plan_ladder(1.0 / 4, 2);
    for (int quarters = 1; quarters <= 8; ++quarters)
      plan_.ladder.push_back(std::abs(slope) * quarters / 4);
  }

  [[nodiscard]] std::optional<double> next_size() const {
    if (goal_.aim == Aim::share) return next_toward_zero(trials_, plan_);
    if (goal_.aim != Aim::weight) return next_toward_limit(trials_, plan_);
    // A weight moves by exactly its boost, once it is clear of any monotone bound.
    const Trial& last = trials_.back();
    if (has_weight() || trials_.size() == 40) return std::nullopt;
    const bool is_held = trials_.size() > 1 && last.miss == trials_[trials_.size() - 2].miss;
    return is_held ? 2 * last.size : last.size - last.miss;
  }

  [[nodiscard]] bool has_weight() const {
    return std::abs(trials_.back().miss) <=
           1e-7 * (std::abs(goal_.wanted) + std::abs(trials_[0].miss));
  }

  [[nodiscard]] double conclude() const {
    if (goal_.aim == Aim::weight) {
      if (!has_weight()) refuse("its monotone constraint forbids a weight of that sign.");
      return trials_.back().size;
    }
    if (goal_.aim == Aim::share) {
      const Trial best = nearest_zero(trials_);
      if (std::abs(best.miss) <= 0.01) return best.size;
      refuse(
          fill("the nearest share found is {}. If another feature says the same as this one, leave "
               "it out.",
               {percent_text(goal_.wanted + (lowers_share_ ? -best.miss : best.miss))}));
    }
    const auto [within, past] = bracket_of(trials_);
    if (!within)
      refuse(
          "every boost tried costs more, and so does none at all. Allow a higher cost, or lower "
          "the other boosts.");
    if (!past && !ends_at_cap_)
      refuse("there is no largest, as even one that swamps the model stays within that cost.");
    return within->size;
  }

  Goal goal_;
  std::shared_ptr<Request> request_;
  double& result_;
  Boost lever_;
  SearchPlan plan_;
  std::vector<Trial> trials_;
  bool lowers_share_ = false;
  bool ends_at_cap_ = false;
  Shares shares_;
  std::vector<Metric> metrics_;
};

}  // namespace

std::shared_ptr<double> solve_boost(Work& work, Trainer& trainer, const Value& options,
                                    const Value& goal) {
  const Goal wanted = read_goal(goal);
  const auto request = std::make_shared<Request>();
  auto result = std::make_shared<double>();
  trainer.prepare(work, options, Purpose::compare, wanted.splits, request);
  const auto solver = std::make_shared<Solver>(wanted, request, *result);
  work.keep(solver);
  work.keep(result);
  work.then([&work, solver] { solver->begin(work); });
  return result;
}

}  // namespace featureboost
