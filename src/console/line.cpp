#include "console/line.hpp"

#include <algorithm>
#include <cerrno>

namespace guess {
namespace {

std::string_view withoutFraming(std::string_view line) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  line.remove_prefix(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
  line.remove_suffix(line.ends_with('\r') ? 1 : 0);
  return line;
}

}  // namespace

bool isOverlong(std::string_view line) { return withoutFraming(line).size() > lineLimit; }

std::string_view trimmed(std::string_view line) {
  constexpr std::string_view blanks = " \t\r";
  line = withoutFraming(line);
  line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
  return line.substr(0, line.find_last_not_of(blanks) + 1);
}

Line readLine(std::istream& in) {
  errno = 0;
  std::string bytes;
  for (char c = 0; in.get(c) && c != '\n';) {
    bytes += c;
    if (isOverlong(bytes)) {
      in.seekg(-std::ssize(bytes), std::ios::cur);  // so that no later reader gets half of it
      return {std::string(withoutFraming(bytes).substr(0, 12)) + "...", LineEnd::OverLimit};
    }
  }
  // libc++ reports a failed read as the end of input, and only errno tells them apart.
  const bool failed = in.bad() || errno == EISDIR || errno == EBADF || errno == EIO;
  const LineEnd end = in.eof() ? LineEnd::EndOfInput : LineEnd::Newline;
  return {std::string(trimmed(bytes)), failed ? LineEnd::ReadError : end};
}

}  // namespace guess
