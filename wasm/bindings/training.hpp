// What the bindings of every call on a trainer share.

#pragma once

#include <memory>

#include "explain/metrics.hpp"
#include "fit/trainer.hpp"
#include "job.hpp"
#include "outcome.hpp"

namespace featureboost {

void members(Metric& metric, auto&& member) {
  member("name", metric.name);
  member("label", metric.label);
  member("higherIsBetter", metric.higher_is_better);
  member("baseline", metric.baseline);
  member("boosted", metric.boosted);
  member("low", metric.low);
  member("high", metric.high);
}

// Queues the call, and returns the job that will give its result.
template <auto Queue, class... Details>
Js start(const std::shared_ptr<Trainer>& trainer, const Js& options, Details... details) {
  return outcome([&] {
    auto job = std::make_unique<Job>();
    job->work.keep(trainer);
    job->result = [result = Queue(job->work, *trainer, from_js<Value>(options, "options"),
                                  from_js<Value>(details, "details")...)] {
      return to_js(*result);
    };
    return Js(std::move(job));
  });
}

}  // namespace featureboost
