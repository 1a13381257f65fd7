#include "job.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "outcome.hpp"

namespace featureboost {
namespace {

Js step(Job& job) {
  return outcome([&] { return Js(job.work.step()); });
}

double progress(const Job& job) { return job.work.progress(); }

Js result(const Job& job) { return outcome(job.result); }

}  // namespace

EMSCRIPTEN_BINDINGS(job) {
  emscripten::class_<Job>("Job")
      .smart_ptr<std::shared_ptr<Job>>("SharedJob")
      .function("step", &step)
      .function("progress", &progress)
      .function("result", &result);
}

}  // namespace featureboost
