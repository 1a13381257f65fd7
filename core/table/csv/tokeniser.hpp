// Splits text into records of cells by RFC 4180, in whatever slices the text arrives.
//
// Beyond the RFC: a line may end in LF or CR alone, spaces may surround a quoted cell, and a quote
// inside an unquoted cell is an ordinary character.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace featureboost {

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);

struct QuoteFault {
  enum Kind : std::uint8_t { none, unclosed, text_after };
  Kind kind = none;
  std::size_t line = 0;  // Where the quote opens.

  // Throws an Error unless the kind is none.
  void raise() const;
};

struct Record {
  std::span<const std::string_view> cells;  // At least one.
  std::size_t line = 0;                     // Where it starts, counted from 1.
  bool has_quotes = false;
  QuoteFault fault{};
};

class Tokeniser {
 public:
  // Quotes mean nothing in the lines that are skipped.
  Tokeniser(char delimiter, std::size_t lines_to_skip);

  void append(std::string_view text);

  // Says that no more text will come.
  void close();

  // The next whole record, valid until the next call, though its cells' text lasts until more is
  // appended. Null if there is none yet. Throws an Error if a record is longer than the limit.
  [[nodiscard]] const Record* next();

  [[nodiscard]] std::size_t lines_read() const { return lines_read_; }

 private:
  [[nodiscard]] const char* end() const;
  [[nodiscard]] const char* after_line_end(const char* at) const;
  [[nodiscard]] const char* scan_record(const char* at);
  [[nodiscard]] const char* scan_quoted(const char* quote);
  void unescape();

  char delimiter_;
  std::size_t lines_to_skip_;
  std::string buffer_;          // Unread text, then padding that stops every scan.
  std::size_t start_ = 0;       // Of the next record in the buffer.
  std::size_t retry_size_ = 0;  // Unread bytes at which an unfinished record is scanned again.
  std::size_t lines_read_ = 0;
  bool closed_ = false;

  Record record_;
  std::vector<std::string_view> cells_;
  std::vector<std::size_t> escaped_;  // Cells that hold doubled quotes.
  std::size_t inner_lines_ = 0;       // Line breaks inside quotes.
};

}  // namespace featureboost
