#include "console/line.hpp"

#include <cerrno>
#include <cstddef>
#include <istream>
#include <iterator>
#include <string>
#include <string_view>

namespace guess {
namespace {

// Enough of an overlong line to recognise it by.
constexpr std::size_t bytesQuoted = 12;

std::string_view withoutEditorMarks(std::string_view line) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (line.starts_with(byteOrderMark)) {
    line.remove_prefix(byteOrderMark.size());
  }
  if (line.ends_with('\r')) {
    line.remove_suffix(1);
  }
  return line;
}

// libc++ reports a failed read as the end of input, and only errno tells the two apart.
LineEnd whyReadingStopped(const std::istream& in) {
  if (in.bad() || errno == EISDIR || errno == EBADF || errno == EIO) {
    return LineEnd::ReadError;
  }
  return in.eof() ? LineEnd::EndOfInput : LineEnd::Newline;
}

}  // namespace

bool isOverlong(std::string_view line) { return withoutEditorMarks(line).size() > lineLimit; }

std::string_view trimmed(std::string_view line) {
  constexpr std::string_view blanks = " \t\r";
  line = withoutEditorMarks(line);
  const std::size_t first = line.find_first_not_of(blanks);
  if (first == std::string_view::npos) {
    return "";
  }
  const std::size_t last = line.find_last_not_of(blanks);
  return line.substr(first, last - first + 1);
}

Line readLine(std::istream& in) {
  errno = 0;
  std::string bytes;
  char byte = 0;
  while (in.get(byte) && byte != '\n') {
    bytes += byte;
    if (isOverlong(bytes)) {
      in.seekg(-std::ssize(bytes), std::ios::cur);  // so that no later reader gets half of it
      const std::string start(withoutEditorMarks(bytes).substr(0, bytesQuoted));
      return {start + "...", LineEnd::OverLimit};
    }
  }
  const LineEnd end = whyReadingStopped(in);
  return {std::string(trimmed(bytes)), end};
}

}  // namespace guess
