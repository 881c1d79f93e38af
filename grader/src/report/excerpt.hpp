// As much of a program's own words as a report has room for.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace guess::grade {

enum class Keep {
  Start,
  Error,  // the first line and the last ones, and of a traceback above all its message
};

// The heading, and under it whole lines on at most so many rows. Empty if the text is blank.
[[nodiscard]] std::string excerptOf(std::string_view heading, std::string_view bytes, Keep keep,
                                    std::size_t mostRows);

}  // namespace guess::grade
