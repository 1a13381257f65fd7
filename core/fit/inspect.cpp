#include "fit/inspect.hpp"

#include <algorithm>
#include <array>

#include "base/wording.hpp"
#include "explain/shares.hpp"
#include "fit/judging.hpp"
#include "fit/learn.hpp"
#include "fit/lever.hpp"
#include "fit/serve.hpp"
#include "options/given.hpp"

namespace featureboost {
namespace {

struct Asking {
  Work& work;
  const Request& request;
  Value details;
  Study study;
  Answer& answer;

  [[nodiscard]] const Forest& forest(std::size_t side) const {
    const Model& model = study.model(side);
    if (model.forest) return *model.forest;
    throw Error("bad-argument",
                fill("That is a question about trees, and {} has none.", {name_of(model.kind)}));
  }

  [[nodiscard]] std::uint32_t row() const {
    return read_number("row", required_option(details, "row"), 0,
                       study.problem.table->row_count - 1, true);
  }

  [[nodiscard]] const std::string& column(const char* name) const {
    return expect<std::string>(name, required_option(details, name), "Give the name of a column.");
  }
};

void ask_shares(const Asking& asking) {
  asking.work.each(2, [&asking, &result = asking.answer.shares.emplace()](std::size_t side) {
    const Trained& trained = *asking.study.trained[side];
    trained.shares.resize(trained.model.intercepts.size());
    std::vector<double>& known = trained.shares[asking.study.output];
    const auto shares = std::make_shared<Shares>();
    if (known.empty())
      find_shares(asking.work, asking.study.problem, trained.model, asking.study.output,
                  quick_share_rows, *shares);
    asking.work.then([shares, &known, &own = result[side]] {
      if (known.empty()) known = shares->of_feature;
      own = known;
    });
  });
}

void ask_calibration(const Asking& asking) {
  const Study& study = asking.study;
  const MetricKind main = study.metrics[0];
  if (main == MetricKind::ndcg || main == MetricKind::auc || main == MetricKind::pinball) return;
  asking.answer.calibration = {calibration(study, 0), calibration(study, 1)};
}

void ask_learning(const Asking& asking) {
  Pair<LearningCurve>& curves = asking.answer.learning.emplace();
  for (std::size_t side = 0; side < 2; ++side)
    trace_learning(asking.work, asking.study, side, asking.forest(side), curves[side]);
}

void ask_segments(const Asking& asking) {
  const Study& study = asking.study;
  asking.answer.segments = segments(
      study, study.problem.table->column(asking.column("column"), "Cannot make segments of {}"));
}

void ask_dependence(const Asking& asking) {
  const std::size_t feature = asking.study.problem.feature_index(
      asking.column("feature"), "Cannot show the effect of {}", "bad-argument");
  trace_dependence(asking.work, asking.study, feature, asking.answer.dependence.emplace());
}

void ask_movers(const Asking& asking) { asking.answer.movers = movers(asking.study); }

void ask_query(const Asking& asking) {
  if (!asking.study.ranks)
    throw Error("bad-argument", "This model does not rank, so it has no queries. Give it a group.");
  asking.answer.query = query_order(asking.study, asking.row());
}

void ask_reasons(const Asking& asking) {
  Pair<Reasons>& both = asking.answer.reasons.emplace();
  for (std::size_t side = 0; side < 2; ++side)
    both[side] = reasons(asking.study, side, asking.row());
}

void ask_paths(const Asking& asking) {
  auto& both = asking.answer.paths.emplace();
  for (std::size_t side = 0; side < 2; ++side)
    both[side] = paths(asking.study, side, asking.forest(side), asking.row());
}

void ask_trees(const Asking& asking) {
  std::vector<bool> is_boosted(asking.study.problem.features.size());
  for (const Boost& boost : asking.request.boosts) {
    if (boost.strength != 0) is_boosted[boost.feature] = true;
  }
  Pair<TreeTotals>& both = asking.answer.trees.emplace();
  for (std::size_t side = 0; side < 2; ++side)
    both[side] = tree_totals(asking.forest(side), is_boosted);
}

void ask_round(const Asking& asking) {
  asking.work.each(2, [&asking, &result = asking.answer.round.emplace()](std::size_t side) {
    const Request& request = asking.request;
    const Forest& forest = asking.forest(side);
    const std::span boosts(request.boosts.data(), side == 0 ? 0 : request.boosts.size());
    const RoundQuestion question{
        *request.prepared->bins, tree_options(*request.prepared, request.options, boosts),
        starting_scores(asking.study.problem, boosts, request.options.anchor()),
        find_lever(request, read_lever(asking.details, {"round", "class"})),
        static_cast<int>(
            read_number("round", required_option(asking.details, "round"), 0, 1e6, true))};
    study_round(asking.study, side, forest, question, result);
  });
}

struct Question {
  std::string_view name;
  std::array<const char*, 4> details;
  void (*ask)(const Asking&);
};

constexpr std::array<Question, 11> questions{{
    {"shares", {"class"}, ask_shares},
    {"calibration", {"class"}, ask_calibration},
    {"learning", {}, ask_learning},
    {"segments", {"column"}, ask_segments},
    {"dependence", {"feature", "class"}, ask_dependence},
    {"movers", {}, ask_movers},
    {"query", {"row"}, ask_query},
    {"reasons", {"row", "class"}, ask_reasons},
    {"paths", {"row"}, ask_paths},
    {"trees", {}, ask_trees},
    {"round", {"round", "feature", "level", "class"}, ask_round},
}};

const Question& read_question(const Value& name, const Value& details) {
  std::array<std::string_view, questions.size()> names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = questions[i].name;
  const Question& question = questions[read_choice("The question", name, names)];
  check_names(details, {question.details.begin(),
                        std::find(question.details.begin(), question.details.end(), nullptr)});
  return question;
}

}  // namespace

std::shared_ptr<Answer> inspect(Work& work, Trainer& trainer, const Value& options,
                                const Value& question, const Value& details) {
  const auto ask = read_question(question, details).ask;
  const auto request = std::make_shared<Request>();
  auto answer = std::make_shared<Answer>();
  trainer.prepare(work, options, Purpose::compare, true, request);
  work.then([&work, request] { train_both(work, *request); });
  work.then([&work, request, answer, details, ask] {
    const auto asking =
        std::make_shared<Asking>(Asking{work, *request, details, study_of(*request), *answer});
    asking->study.output = chosen_output(request->boosted->model, details);
    work.keep(asking);
    work.keep(answer);
    ask(*asking);
  });
  return answer;
}

}  // namespace featureboost
