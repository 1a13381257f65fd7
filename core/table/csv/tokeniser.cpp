#include "table/csv/tokeniser.hpp"

#include <cstring>

#include "base/error.hpp"
#include "base/wording.hpp"
#include "table/limits.hpp"

namespace featureboost {
namespace {

constexpr std::string_view padding = "\n\n\n\n\n\n\n\n";

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

// The first `wanted` or line end, eight bytes at a time. Subtracting n from every byte of a word
// sets the top bit of those below n. Borrows can only mark bytes after the first true one.
[[gnu::always_inline]] inline const char* find_stop(const char* at, char wanted) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  for (;;) {
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    const std::uint64_t differs = word ^ (ones * static_cast<unsigned char>(wanted));
    const std::uint64_t stops = ((differs - ones) | (word - ones * ('\r' + 1))) & ~word & ones << 7;
    if (stops == 0) {
      at += sizeof word;
      continue;
    }
    at += __builtin_ctzll(stops) / 8;
    if (*at == wanted || is_line_end(*at)) return at;
    ++at;
  }
}

const char* skip_spaces(const char* at, char delimiter) {
  while ((*at == ' ' || *at == '\t') && *at != delimiter) ++at;
  return at;
}

}  // namespace

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\uFEFF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

void QuoteFault::raise() const {
  if (kind == none) return;
  const std::string_view problem =
      kind == unclosed ? "a quote opens here and is never closed"
                       : "a quote opens here, and the next quote is not at the end of a cell";
  throw Error("unclosed-quote",
              fill("Line {}: {}. Close it, and write any quote inside a quoted cell twice.",
                   {count_text(line), problem}),
              {}, line);
}

Tokeniser::Tokeniser(char delimiter, std::size_t lines_to_skip)
    : delimiter_(delimiter), lines_to_skip_(lines_to_skip), buffer_(padding) {}

void Tokeniser::append(std::string_view text) {
  buffer_.resize(buffer_.size() - padding.size());
  buffer_.erase(0, start_).append(text).append(padding);
  start_ = 0;
}

void Tokeniser::close() {
  closed_ = true;
  retry_size_ = 0;
}

const char* Tokeniser::end() const { return buffer_.data() + buffer_.size() - padding.size(); }

// Null if more text could change the answer: a CR at the very end may be half of a CRLF.
const char* Tokeniser::after_line_end(const char* at) const {
  if (end() - at > 1) return at + (at[0] == '\r' && at[1] == '\n' ? 2 : 1);
  return closed_ || (at != end() && *at == '\n') ? end() : nullptr;
}

// Adds the cell, and returns the delimiter or line end after it.
const char* Tokeniser::scan_quoted(const char* quote) {
  const std::size_t line = record_.line + inner_lines_;
  const auto fail = [&](QuoteFault::Kind kind) {
    if (record_.fault.kind == QuoteFault::none) record_.fault = {kind, line};
  };
  const char* const limit = end();
  const char* at = find_stop(quote + 1, '"');
  bool is_escaped = false;
  for (; at != limit && (at[0] != '"' || at[1] == '"'); at = find_stop(at + 1, '"')) {
    if (*at == '"') {
      is_escaped = true;
      ++at;
    } else if (*at == '\r' || at[-1] != '\r') {
      ++inner_lines_;
    }
  }
  if (is_escaped) escaped_.push_back(cells_.size());
  cells_.emplace_back(quote + 1, at - quote - 1);
  record_.has_quotes = true;
  if (at == limit) {
    fail(QuoteFault::unclosed);
    return at;
  }
  at = skip_spaces(at + 1, delimiter_);
  if (*at == delimiter_ || is_line_end(*at)) return at;
  fail(QuoteFault::text_after);
  return find_stop(at, delimiter_);
}

// Fills in the cells, and returns the line end after them.
const char* Tokeniser::scan_record(const char* at) {
  const char delimiter = delimiter_;
  for (;; ++at) {
    const char* first = *at > '"' ? at : skip_spaces(at, delimiter);
    if (*first == '"') {
      at = scan_quoted(first);
    } else {
      const char* stop = find_stop(at, delimiter);
      cells_.emplace_back(at, stop - at);
      at = stop;
    }
    if (*at != delimiter) return at;
  }
}

// In place, so only once the record is whole and will not be scanned again.
void Tokeniser::unescape() {
  for (const std::size_t index : escaped_) {
    const std::string_view cell = cells_[index];
    char* out = &buffer_[cell.data() - buffer_.data()];
    std::size_t length = 0;
    for (std::size_t i = 0; i < cell.size(); ++i) {
      const char letter = cell[i];
      out[length++] = letter;
      if (letter == '"') ++i;
    }
    cells_[index] = {out, length};
  }
}

const Record* Tokeniser::next() {
  for (;;) {
    const char* const at = buffer_.data() + start_;
    const std::size_t unread = end() - at;
    if (unread == 0 || unread < retry_size_) return nullptr;

    record_ = {.cells = {}, .line = lines_read_ + 1};
    cells_.clear();
    escaped_.clear();
    inner_lines_ = 0;
    const bool is_skipped = lines_read_ < lines_to_skip_;
    // Files that were joined have a mark further down too.
    const char* const first = without_byte_order_mark({at, unread}).data();
    const char* const stop = is_skipped ? find_stop(first, '\n') : scan_record(first);
    if (static_cast<std::size_t>(stop - at) > most_row_bytes) {
      record_.fault.raise();
      refuse_long_row(record_.line);
    }
    const char* const after = after_line_end(stop);
    // Waiting for the text to double keeps the time linear, however small the slices are.
    retry_size_ = after ? 0 : 2 * unread;
    if (!after) return nullptr;

    start_ = after - buffer_.data();
    lines_read_ += 1 + inner_lines_;
    if (is_skipped) continue;
    unescape();
    record_.cells = cells_;
    return &record_;
  }
}

}  // namespace featureboost
