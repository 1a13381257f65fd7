#include "table/csv/layout.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/wording.hpp"
#include "table/csv/header.hpp"
#include "table/limits.hpp"

namespace featureboost {
namespace {

// UTF-16 without a byte-order mark is often valid UTF-8, with a zero in every other byte.
void require_text(std::string_view text) {
  text = text.substr(0, 1024);
  if (static_cast<std::size_t>(std::count(text.begin(), text.end(), '\0')) * 4 <= text.size())
    return;
  throw Error("encoding",
              "The file is full of zero bytes, so it is UTF-16 or not text at all. Set encoding to "
              "\"utf-16le\", or save it as CSV in UTF-8.");
}

void refuse_markup(std::string_view text) {
  const std::string start = tidy(text.substr(0, 40));
  for (const std::string_view opening :
       {"{\"", "{ \"", "[{", "[ {", "<!doctype", "<html", "<?xml"}) {
    if (!is_word(std::string_view(start).substr(0, opening.size()), opening)) continue;
    throw Error("not-csv", fill("The file is {}, not CSV. Export its table as CSV.",
                                {opening[0] == '<' ? "HTML or XML" : "JSON"}));
  }
}

// Spaces are never guessed to be the delimiter, since so many cells hold them.
void note_unsplit_lines(Layout& layout, SampleRows table) {
  const auto has_space = [](const SampleRow& row) {
    return row.cells[0].find(' ') != std::string::npos;
  };
  if (layout.columns.size() > 1 || !std::all_of(table.begin(), table.end(), has_space)) return;
  layout.notes.push_back({"one-column",
                          "No comma, semicolon, tab or bar splits the lines, so the file was read "
                          "as one column. If it has more, set delimiter."});
}

std::string first_filled(const SampleRow& row) {
  const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
  const auto found = std::find_if(row.cells.begin(), row.cells.end(), is_filled);
  return found == row.cells.end() ? "" : *found;
}

// The header's names, with "column3" for a blank one and "k_2" for a second "k".
void name_columns(Layout& layout, std::size_t width) {
  std::map<std::string, std::vector<std::uint32_t>> holders;
  for (std::size_t i = 0; i < width; ++i) {
    const std::string name = i < layout.header.size() ? tidy(layout.header[i]) : "";
    layout.columns.push_back({.name = name, .is_named = !name.empty()});
    holders[name].push_back(i);
  }

  std::vector<std::string> renamed;
  for (std::size_t i = 0; i < width; ++i) {
    LayoutColumn& column = layout.columns[i];
    std::vector<std::uint32_t>& sharing = holders[column.name];
    if (column.is_named && sharing[0] == i) continue;
    const std::string base = column.is_named ? column.name : "column" + std::to_string(i + 1);
    std::size_t suffix = 1;
    if (column.is_named) suffix = std::find(sharing.begin(), sharing.end(), i) - sharing.begin();
    for (column.name = base; holders.contains(column.name);) {
      column.name = fill("{}_{}", {base, std::to_string(++suffix)});
    }
    holders[column.name].push_back(i);
    if (column.is_named) renamed.push_back(column.name);
  }
  if (renamed.empty()) return;
  layout.notes.push_back({"renamed-columns",
                          fill("Some columns have the same name. The later ones are called {}.",
                               {quote_list(renamed)}),
                          renamed[0]});
}

void apply_types(Layout& layout, std::span<const NamedType> types) {
  std::vector<std::string> names;
  names.reserve(layout.columns.size());
  for (const LayoutColumn& column : layout.columns) names.push_back(column.name);
  for (const NamedType& entry : types) {
    const auto found = std::find(names.begin(), names.end(), tidy(entry.column));
    if (found == names.end()) refuse_column(entry.column, "Cannot set the type of {}", names);
    LayoutColumn& column = layout.columns[found - names.begin()];
    column.asked = entry.type;
    column.is_named = true;
  }
}

void describe_columns(Layout& layout, SampleRows table, const HeaderFinder& finder,
                      const CsvOptions& options) {
  std::size_t width = table[0].cells.size();
  if (!layout.has_header) width = std::max(width, usual_width(table));
  // Trailing delimiters do not count towards the limit.
  for (const SampleRow& row : layout.has_header ? table.first(1) : table) {
    std::size_t used = std::min(width, row.cells.size());
    while (used > 0 && row.cells[used - 1].empty()) --used;
    layout.needed_cells = std::max(layout.needed_cells, used);
  }
  check_table_size(0, layout.needed_cells);

  name_columns(layout, std::min(width, most_columns));
  apply_types(layout, options.types);
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    LayoutColumn& column = layout.columns[i];
    column.holds_values = finder.holds_values(i) && column.asked != ColumnType::text &&
                          column.asked != ColumnType::category;
  }
}

}  // namespace

Layout find_layout(Head head, const CsvOptions& options) {
  require_text(head.text);
  if (!options.delimiter) refuse_markup(head.text);
  const std::optional<char> declared = declared_delimiter(head.text);
  const std::size_t skipped =
      std::max<std::size_t>(options.skip_lines.value_or(0), declared ? 1 : 0);
  const std::optional<char> known = options.delimiter ? options.delimiter : declared;
  Layout layout{.delimiter = known ? *known : guess_delimiter(head, skipped)};

  std::vector<SampleRow> rows = take_sample(head, layout.delimiter, skipped);
  if (rows.empty()) {
    throw Error("empty-file", options.skip_lines > 0u
                                  ? "Nothing is left below the skipped lines. Lower skipLines."
                                  : "The file is empty.");
  }
  const CellParser parser(options.missing);
  const HeaderFinder finder(rows, parser);
  std::size_t next = options.skip_lines ? 0 : finder.table_start();
  const SampleRow& top = rows[next];
  top.fault.raise();
  layout.lines_above_table = layout.lines_above_data = top.line - 1;
  if (next > 0) {
    layout.notes.push_back(
        {"skipped-lines",
         fill("The table starts on line {}. Left out above it: {}, starting with {}. Set skipLines "
              "if that is wrong.",
              {count_text(top.line), count_text(top.line - 1, "line"),
               quote(first_filled(rows[0]))}),
         {},
         rows[0].line});
  }

  layout.has_header = options.header.value_or(finder.is_header(next));
  if (layout.has_header) layout.header = top.cells;
  describe_columns(layout, SampleRows(rows).subspan(next), finder, options);
  if (!known) note_unsplit_lines(layout, SampleRows(rows).subspan(next));
  if (layout.has_header) {
    layout.lines_above_data = rows[next++].last_line;
  } else if (!options.header) {
    layout.notes.push_back({"no-header",
                            fill("Line {} looks like data, so the columns are called column1, "
                                 "column2 and so on. If it holds their names, set header to true.",
                                 {count_text(top.line)}),
                            {},
                            top.line});
  }

  const auto holds_values = [](const LayoutColumn& column) { return column.holds_values; };
  if (layout.has_header && finder.is_units(next) &&
      std::any_of(layout.columns.begin(), layout.columns.end(), holds_values)) {
    const SampleRow& units = rows[next++];
    layout.lines_above_data = units.last_line;
    layout.notes.push_back(
        {"units-row",
         fill("Line {} holds units such as {} instead of data, and was left out.",
              {count_text(units.line), quote(first_filled(units))}),
         {},
         units.line});
  }
  rows.erase(rows.begin(), rows.begin() + next);
  layout.first_rows = std::move(rows);
  return layout;
}

}  // namespace featureboost
