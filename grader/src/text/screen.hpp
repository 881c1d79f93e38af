// What a terminal would show of a program's bytes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace guess::grade {

// Without colours, links, other escape sequences and control bytes. The only white space that is
// left is spaces and newlines.
[[nodiscard]] std::string shownText(std::string_view bytes);

// The lines that are not blank, without the spaces at their ends.
[[nodiscard]] std::vector<std::string_view> filledLines(std::string_view text);
// The last of those without its indent, or nothing.
[[nodiscard]] std::string lastLine(std::string_view text);
// The same, with the lines above it if they are the question and it is only the place to type:
//     Lowest number?        Lowest number?
//     >                     Your answer:
[[nodiscard]] std::string lastQuestionIn(std::string_view text);

// Up to the traceback of an error, if it has one. The numbers in that are no guesses.
[[nodiscard]] std::string_view withoutTraceback(std::string_view text);

// What a command that could not start has said about that, ready to print, or nothing.
[[nodiscard]] std::string messageOfFailedStart(std::string_view bytes);

// Of what a failing compiler or interpreter has printed, the line that tells why, or nothing.
[[nodiscard]] std::string lineWithCause(std::string_view text);

// Only so many bytes from each end. The default is more than a report shows.
[[nodiscard]] std::string withoutMiddle(std::string_view text, std::size_t keptAtEachEnd = 4096);

}  // namespace guess::grade
