// What JavaScript can ask of a table.

#include "table/table.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "base/wording.hpp"
#include "outcome.hpp"
#include "table/distribution.hpp"

namespace featureboost {

void members(NumberBars& bars, auto&& member) {
  member("distinct", bars.distinct);
  member("min", bars.min);
  member("max", bars.max);
  member("mean", bars.mean);
  member("counts", bars.counts);
}

void members(LevelCount& entry, auto&& member) {
  member("level", entry.level);
  member("count", entry.count);
}

struct ColumnDescription {
  std::string name;
  ColumnType type;
  std::size_t missing;
  std::optional<std::vector<std::string>> levels;
};

void members(ColumnDescription& column, auto&& member) {
  member("name", column.name);
  member("type", column.type);
  member("missing", column.missing);
  member("levels", column.levels);
}

struct Description {
  std::size_t row_count;
  std::vector<ColumnDescription> columns;
  std::vector<Note> notes;
};

void members(Description& table, auto&& member) {
  member("rowCount", table.row_count);
  member("columns", table.columns);
  member("notes", table.notes);
}

namespace {

const Column& named_column(const Table& table, const Js& name) {
  return table.column(from_js<std::string>(name, "column"), "Cannot read {}");
}

std::vector<std::uint32_t> chosen_rows(const Table& table, const Js& rows) {
  if (rows.isUndefined()) return table.all_rows();
  auto chosen = from_js<std::vector<std::uint32_t>>(rows, "rows");
  for (const std::uint32_t row : chosen) {
    if (row < table.row_count) continue;
    throw Error("bad-argument", fill("There is no row {}. The table has {}, counted from 0.",
                                     {count_text(row), count_text(table.row_count, "row")}));
  }
  return chosen;
}

Js describe(const Table& table) {
  return outcome([&] {
    Description description{table.row_count, {}, table.notes};
    for (const Column& column : table.columns) {
      description.columns.push_back({column.name(), column.type(), column.missing_count(), {}});
      if (column.type() == ColumnType::category)
        description.columns.back().levels = column.levels();
    }
    return to_js(description);
  });
}

Js values(const Table& table, const Js& name, const Js& rows) {
  return outcome([&] {
    const Column& column = named_column(table, name);
    const std::vector<double> gathered = column.gather(chosen_rows(table, rows));
    if (!column.has_levels()) return to_js(gathered);

    // Each level crosses into JavaScript once, however many rows hold it.
    std::vector<Js> levels(column.level_count(), Js::null());
    Js texts = Js::array();
    for (const double code : gathered) {
      if (std::isnan(code)) {
        texts.call<void>("push", Js::null());
        continue;
      }
      const auto index = static_cast<std::size_t>(code);
      if (levels[index].isNull()) levels[index] = Js(std::string(column.level(index)));
      texts.call<void>("push", levels[index]);
    }
    return texts;
  });
}

Js distribution(const Table& table, const Js& name) {
  return outcome([&] {
    const Column& column = named_column(table, name);
    Js result = column.has_levels() ? Js::object() : to_js(histogram(column, table.all_rows()));
    result.set("kind", to_js(column.has_levels() ? "levels" : "histogram"));
    if (column.has_levels()) {
      result.set("distinct", to_js(column.level_count()));
      result.set("commonest", to_js(commonest_levels(column, table.all_rows())));
    }
    return result;
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(table) {
  emscripten::class_<Table>("Table")
      .smart_ptr<std::shared_ptr<Table>>("SharedTable")
      .function("describe", &describe)
      .function("values", &values)
      .function("distribution", &distribution);
}

}  // namespace featureboost
