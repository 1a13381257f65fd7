#include "training.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "fit/describe.hpp"
#include "fit/fit.hpp"
#include "fit/solve.hpp"
#include "fit/sweep.hpp"
#include "model.hpp"

namespace featureboost {

void members(Effect& effect, auto&& member) {
  member("feature", effect.feature);
  member("level", effect.level);
  member("asked", effect.asked);
  member("delivered", effect.delivered);
}

void members(Comparison& comparison, auto&& member) {
  member("baseline", comparison.baseline);
  member("boosted", comparison.boosted);
  member("holdoutRows", comparison.holdout_rows);
  member("metrics", comparison.metrics);
  member("effects", comparison.effects);
  member("notes", comparison.notes);
}

void members(SweepPoint& point, auto&& member) {
  member("boost", point.boost);
  member("metrics", point.metrics);
}

void members(LeverSummary& lever, auto&& member) {
  member("feature", lever.feature);
  member("level", lever.level);
  member("mean", lever.mean);
  member("scale", lever.scale);
  member("correlation", lever.correlation);
}

void members(ModelChoice& model, auto&& member) {
  member("kind", model.kind);
  member("label", model.label);
  member("description", model.description);
}

void members(ControlSummary& control, auto&& member) {
  member("name", control.name);
  member("label", control.label);
  member("description", control.description);
  member("kind", control.kind);
  member("min", control.min);
  member("max", control.max);
  member("choices", control.choices);
}

void members(Setup& setup, auto&& member) {
  member("task", setup.task);
  member("options", setup.options);
  member("rowCount", setup.row_count);
  member("classes", setup.classes);
  member("positive", setup.positive);
  member("scoreScale", setup.score_scale);
  member("levers", setup.levers);
  member("models", setup.models);
  member("controls", setup.controls);
  member("notes", setup.notes);
}

namespace {

std::shared_ptr<Trainer> new_trainer(const std::shared_ptr<Table>& table) {
  return std::make_shared<Trainer>(table);
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::class_<Trainer>("Trainer").smart_ptr<std::shared_ptr<Trainer>>("SharedTrainer");
  emscripten::function("newTrainer", &new_trainer);
  emscripten::function("startFit", &start<&fit>);
  emscripten::function("startCompare", &start<&compare>);
  emscripten::function("startDescribe", &start<&describe>);
  emscripten::function("startSweep", &start<&sweep, const Js&>);
  emscripten::function("startSolve", &start<&solve_boost, const Js&>);
}

}  // namespace featureboost
