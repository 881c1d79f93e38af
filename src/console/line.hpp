// Lines in: what counts in a line, and what is only the way it was typed or saved.
#pragma once

#include <cstddef>
#include <istream>
#include <string>
#include <string_view>

namespace guess {

inline constexpr std::size_t lineLimit = 1024;

// An editor may put a byte-order mark before a line and a carriage return after it. Neither counts.
[[nodiscard]] bool isOverlong(std::string_view line);
// Without those two, and without spaces and tabs at either end.
[[nodiscard]] std::string_view trimmed(std::string_view line);

enum class LineEnd { Newline, EndOfInput, OverLimit, ReadError };

struct Line {
  std::string text;  // trimmed; of a line over the limit, only enough to recognise it by
  LineEnd end = LineEnd::Newline;
};

[[nodiscard]] Line readLine(std::istream& in);

}  // namespace guess
