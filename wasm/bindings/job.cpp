#include "job.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "outcome.hpp"

namespace featureboost {
namespace {

// Takes steps for about this long, and returns whether any are left.
Js run(Job& job, double milliseconds) {
  return outcome([&] {
    const double end = emscripten_get_now() + milliseconds;
    while (job.work.step()) {
      if (emscripten_get_now() >= end) return Js(true);
    }
    return Js(false);
  });
}

double progress(const Job& job) { return job.work.progress(); }

Js result(const Job& job) { return outcome(job.result); }

}  // namespace

EMSCRIPTEN_BINDINGS(job) {
  emscripten::class_<Job>("Job")
      .function("run", &run)
      .function("progress", &progress)
      .function("result", &result);
}

}  // namespace featureboost
