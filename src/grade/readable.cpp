#include "grade/readable.hpp"

#include <cstddef>
#include <cwchar>
#include <cwctype>
#include <string>
#include <string_view>

#include "console/strings.hpp"

namespace guess {
namespace {

// The bytes in the first character, or 0 if that is invalid or not printable.
std::size_t lengthOfPrintable(std::string_view bytes) {
  std::mbstate_t state{};
  wchar_t character = 0;
  const std::size_t length = std::mbrtowc(&character, bytes.data(), bytes.size(), &state);
  const bool isValid = length <= bytes.size();  // its two errors are huge lengths
  return isValid && std::iswprint(static_cast<std::wint_t>(character)) != 0 ? length : 0;
}

}  // namespace

std::string readable(std::string_view bytes) { return shortened(bytes, bytes.size()); }

std::string shortened(std::string_view bytes, std::size_t mostCharacters) {
  std::string text;
  for (std::size_t characters = 0; characters < mostCharacters && !bytes.empty(); ++characters) {
    if (const std::size_t length = lengthOfPrintable(bytes); length > 0) {
      text += bytes.substr(0, length);
      bytes.remove_prefix(length);
    } else {
      text += escaped(bytes.substr(0, 1));
      bytes.remove_prefix(1);
    }
  }
  return bytes.empty() ? text : text + "...";
}

}  // namespace guess
