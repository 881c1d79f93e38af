#include "grade/play/output_log.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/typed.hpp"

namespace guess::grade {
namespace {

constexpr Count linesKept = 30;
constexpr std::size_t bytesKeptPerLine = 300;

std::vector<std::string> lastOf(const std::vector<std::string>& lines, Count count) {
  return {lines.end() - std::min<Count>(count, std::ssize(lines)), lines.end()};
}

}  // namespace

bool namesError(std::string_view line) {
  if (line.starts_with(' ')) {
    return false;  // a stack frame or a line of source, whatever it mentions
  }
  const std::string text = lowerCaseSingleSpaced(line);
  constexpr std::array words{"error", "exception", "panic"};
  return std::any_of(words.begin(), words.end(),
                     [&text](const char* word) { return text.find(word) != std::string::npos; });
}

void OutputLog::add(std::string_view bytes) {
  for (const char byte : bytes) {
    if (byte == '\n') {
      endLine();
    } else if (line_.size() < bytesKeptPerLine) {
      line_ += byte == '\t' ? ' ' : byte;  // Java indents with tabs
    }
  }
}

std::vector<std::string> OutputLog::excerpt(Count room) const {
  OutputLog log = *this;
  log.endLine();
  room = std::min(room, linesKept);
  if (log.linesFromHeadline_ <= room) {
    return lastOf(log.lastLines_, room);
  }

  std::vector<std::string> ending;
  if (room >= 3) {
    ending = lastOf(log.lastLines_, room / 3);
    ending.insert(ending.begin(), "...");
  }
  std::vector<std::string> lines = log.fromHeadline_;
  lines.erase(lines.begin() + room - std::ssize(ending), lines.end());
  lines.insert(lines.end(), ending.begin(), ending.end());
  return lines;
}

void OutputLog::endLine() {
  std::string line = std::exchange(line_, "");
  while (!line.empty() && isWhiteSpace(line.back())) {
    line.pop_back();
  }
  if (line.empty()) {
    return;
  }

  if (namesError(line)) {
    fromHeadline_ = {line};
    linesFromHeadline_ = 1;
  } else if (linesFromHeadline_ > 0) {
    ++linesFromHeadline_;
    if (linesFromHeadline_ <= linesKept) {
      fromHeadline_.push_back(line);
    }
  }
  lastLines_.push_back(line);
  if (std::ssize(lastLines_) > linesKept) {
    lastLines_.erase(lastLines_.begin());
  }
}

}  // namespace guess::grade
