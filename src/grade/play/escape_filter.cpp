#include "grade/play/escape_filter.hpp"

#include <string_view>

namespace guess::grade {
namespace {

constexpr char escape = '\x1b';
constexpr std::string_view cancellers = "\x18\x1a";
constexpr std::string_view stringOpeners = "]PX^_";

}  // namespace

bool EscapeFilter::hides(char byte) {
  // ESC ends whatever had begun. That is also how ESC and a backslash end a string.
  if (byte == escape) {
    place_ = Place::AfterEscape;
    return true;
  }
  if (place_ == Place::Outside) {
    return false;
  }
  if (cancellers.find(byte) != std::string_view::npos) {
    place_ = Place::Outside;
    return true;
  }
  const bool isAsciiText = byte >= ' ' && byte <= '~';
  if (!isAsciiText && place_ != Place::InString) {
    return false;  // a terminal obeys a newline even in the middle of a sequence
  }
  place_ = placeAfter(byte);
  return true;
}

EscapeFilter::Place EscapeFilter::placeAfter(char byte) const {
  if (place_ == Place::InString) {
    return byte == '\a' ? Place::Outside : Place::InString;
  }
  if (place_ == Place::InControlSequence) {
    return byte >= '@' ? Place::Outside : Place::InControlSequence;
  }
  if (place_ == Place::AfterEscape && byte == '[') {
    return Place::InControlSequence;
  }
  if (place_ == Place::AfterEscape && stringOpeners.find(byte) != std::string_view::npos) {
    return Place::InString;
  }
  return byte >= '0' ? Place::Outside : Place::InShortSequence;
}

}  // namespace guess::grade
