#include "fit/sweep.hpp"

#include "fit/judging.hpp"
#include "fit/lever.hpp"
#include "options/given.hpp"

namespace featureboost {

std::shared_ptr<std::vector<SweepPoint>> sweep(Work& work, Trainer& trainer, const Value& options,
                                               const Value& over) {
  const NamedBoost lever = read_lever(over, {"values"});
  auto points = std::make_shared<std::vector<SweepPoint>>();
  for (const Value& value :
       expect<Value::List>("values", required_option(over, "values"), "Give a list of boosts."))
    points->emplace_back().boost = expect<double>("One of the values", value, "Give a number.");

  const auto request = std::make_shared<Request>();
  trainer.prepare(work, options, Purpose::compare, true, request);
  const double stretch = 1.0 / (points->size() + 1);
  work.then([&work, request, points, lever, stretch] {
    // A bad lever or value is refused before anything is trained.
    set_lever(*request, lever, 0);
    for (const SweepPoint& point : *points) set_lever(*request, lever, point.boost);
    work.begin_phase(0, stretch);
    train_baseline(work, *request);
  });
  work.each(points->size(), [&work, request, points, lever, stretch](std::size_t index) {
    SweepPoint& point = (*points)[index];
    work.begin_phase((index + 1) * stretch, (index + 2) * stretch);
    set_lever(*request, lever, point.boost);
    train_boosted(work, *request);
    work.then(
        [&work, request, &point] { judge_request(work, *request, point.metrics, point.notes); });
  });
  work.keep(points);
  return points;
}

}  // namespace featureboost
