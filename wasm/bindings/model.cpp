// Models cross the boundary as plain data. The member names here are the saved format: changing one
// needs a new format version and a migration.

#include "model.hpp"

#include <emscripten/bind.h>

#include "base/wording.hpp"
#include "explain/forest_summary.hpp"
#include "fit/serve.hpp"
#include "outcome.hpp"

namespace featureboost {

void members(Input& input, auto&& member) {
  member("name", input.name);
  member("type", input.type);
  member("levels", input.levels);
  member("hasMissing", input.has_missing);
}

void members(Terms& terms, auto&& member) {
  member("feature", terms.input);
  member("level", terms.level);
  member("mean", terms.mean);
  member("scale", terms.scale);
  member("weights", terms.weights);
}

void members(Forest& forest, auto&& member) {
  member("root", forest.root);
  member("round", forest.round);
  member("output", forest.output);
  member("weight", forest.weight);
  member("feature", forest.input);
  member("left", forest.left);
  member("missingLeft", forest.missing_left);
  member("threshold", forest.threshold);
  member("shortest", forest.shortest);
  member("above", forest.above);
  member("levelsEnd", forest.levels_end);
  member("value", forest.value);
  member("rows", forest.rows);
  member("cover", forest.cover);
  member("gain", forest.gain);
  member("levels", forest.levels);
}

void members(Stop& stop, auto&& member) {
  member("reason", stop.reason);
  member("iterations", stop.iterations);
}

void members(Model& model, auto&& member) {
  member("kind", model.kind);
  member("response", model.response);
  member("options", model.options);
  member("features", model.inputs);
  member("classes", model.classes);
  member("positive", model.positive);
  member("stop", model.stop);
  member("notes", model.notes);
  member("intercepts", model.intercepts);
  member("terms", model.terms);
  member("forest", model.forest);
}

void members(Importance& importance, auto&& member) {
  member("splits", importance.splits);
  member("gain", importance.gain);
}

void members(Shape& shape, auto&& member) {
  member("thresholds", shape.thresholds);
  member("values", shape.values);
  member("missing", shape.missing);
}

void members(Explanation& explanation, auto&& member) {
  member("base", explanation.base);
  member("contributions", explanation.contributions);
}

void write(Tape& tape, const Model& model) {
  tape.mark(Tape::Mark::object);
  tape.name("data");
  write<Model>(tape, model);
  if (model.forest) {
    const auto summary = std::make_shared<Importance>(importance(model, *model.forest));
    tape.keep(summary);
    write_member(tape, "importance", *summary);
  }
  tape.mark(Tape::Mark::absent);
}

namespace {

Model read_model(const Js& data) {
  Model model;
  try {
    from_js(data, model, "model");
  } catch (const Error& error) {
    throw Error("bad-model", fill("The saved model is damaged: {}", {error.what()}));
  }
  validate(model);
  return model;
}

Js check_model(const Js& data) {
  return outcome([&] { return to_js(read_model(data)); });
}

Js predict(const Js& data, const Table& table, const Js& options) {
  return outcome([&] {
    return to_js(predict_table(read_model(data), table, from_js<Value>(options, "options")));
  });
}

Js explain(const Js& data, const Table& table, const Js& options) {
  return outcome([&] {
    return to_js(explain_table(read_model(data), table, from_js<Value>(options, "options")));
  });
}

Js additive_shape(const Js& data, const Js& feature, const Js& options) {
  return outcome([&] {
    return to_js(shape(read_model(data), from_js<std::string>(feature, "feature"),
                       from_js<Value>(options, "options")));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  emscripten::function("checkModel", &check_model);
  emscripten::function("predict", &predict);
  emscripten::function("explain", &explain);
  emscripten::function("shape", &additive_shape);
}

}  // namespace featureboost
