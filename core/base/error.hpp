#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <utility>

namespace featureboost {

// Something decided on the user's behalf, or the content of an Error. The message says where, what
// was found and what to do. The code is kebab-case and stable.
struct Note {
  std::string code;
  std::string message;
  std::optional<std::string> column{};
  std::optional<std::size_t> line{};  // Counted from 1.
};

// The only exception that bad input raises. Bugs assert.
class Error : public std::exception {
 public:
  Error(std::string code, std::string message, std::optional<std::string> column = {},
        std::optional<std::size_t> line = {})
      : note_{std::move(code), std::move(message), std::move(column), line} {}

  [[nodiscard]] const Note& note() const { return note_; }
  [[nodiscard]] const char* what() const noexcept override { return note_.message.c_str(); }

 private:
  Note note_;
};

}  // namespace featureboost
