// Numbers as a program prints them among its words.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "guess/range.hpp"

namespace guess::grade {

// A place in a text. `end` is one past its last byte.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;

  [[nodiscard]] std::string_view in(std::string_view text) const {
    return text.substr(start, end - start);
  }
};

// The length of the numeral at the start of the text, or 0. It takes in all of 37.5, 37,5 or 5e+01,
// so that none is misread as a whole number, but not a full stop that ends a sentence.
[[nodiscard]] std::size_t lengthOfNumeral(std::string_view text);

[[nodiscard]] std::vector<Span> numeralsIn(std::string_view text);

// 50, 50.0 and 1,000 are whole.
[[nodiscard]] bool isWhole(std::string_view numeral);
// Nothing unless it is whole, and small enough to hold.
[[nodiscard]] std::optional<Number> valueOf(std::string_view numeral);

}  // namespace guess::grade
