// Another program's bytes as text for a person, in the alphabet of that person's locale.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace guess::grade {

// The bytes in the first character, or 0 unless the C library's current locale can print that and
// it cannot steer a screen. There must be a byte.
[[nodiscard]] std::size_t lengthOfPrintable(std::string_view bytes);

// A to Z in either case, or any byte beyond ASCII, since other alphabets are written with those.
[[nodiscard]] bool isLetter(char byte);
[[nodiscard]] bool isDigit(char byte);
[[nodiscard]] bool hasWords(std::string_view text);

// What is printable so stays as it is. Each other byte becomes \xNN.
[[nodiscard]] std::string readable(std::string_view bytes);

// The same, but if there are more than so many characters, "..." takes the place of the rest.
[[nodiscard]] std::string shortened(std::string_view bytes, std::size_t mostCharacters);

// The rest are for text that is readable already. Some characters are two columns wide.
[[nodiscard]] std::size_t columnsOf(std::string_view text);
[[nodiscard]] std::string paddedTo(std::size_t columns, std::string_view text);
// Breaks each line that is wider than the screen, between words if it can.
[[nodiscard]] std::string fittedToScreen(std::string_view text);
[[nodiscard]] std::size_t rowsOnScreen(std::string_view text);

}  // namespace guess::grade
