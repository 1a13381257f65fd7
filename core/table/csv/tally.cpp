#include "table/csv/tally.hpp"

namespace featureboost {
namespace {

constexpr std::size_t most_forms = 64;

Fit fit_of(const Readings& values) {
  if (std::isnan(values[0])) return std::isnan(values[1]) ? Fit::alike : Fit::second_only;
  if (std::isnan(values[1])) return Fit::first_only;
  return values[0] == values[1] ? Fit::alike : Fit::ambiguous;
}

}  // namespace

Tally::Tally() {
  for (const Fit fit : {Fit::first_only, Fit::second_only, Fit::alike, Fit::ambiguous}) {
    forms_.push_back({CellKind::number, fit});
  }
  for (const CellKind kind : {CellKind::word, CellKind::missing}) {
    forms_.push_back({kind, Fit::alike});
  }
}

Tally::Index Tally::form_of(const Cell& cell) {
  const Fit fit = fit_of(cell.values);
  for (std::size_t i = 0; i < forms_.size(); ++i) {
    const CellForm& form = forms_[i];
    if (form.kind == cell.kind && form.fit == fit && form.unit == cell.unit) return i;
  }
  if (forms_.size() >= most_forms && !cell.unit.empty()) {
    return cell.kind == CellKind::missing ? blank : word;
  }
  forms_.push_back({cell.kind, fit, std::string(cell.unit)});
  return forms_.size() - 1;
}

void Tally::keep_example(Index index, std::string_view text, std::size_t line) {
  forms_[index].example = text;
  forms_[index].line = line;
}

}  // namespace featureboost
