#include "grade/play/output_log.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/line.hpp"
#include "console/typed.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t firstLinesKept = 8;
constexpr std::size_t lastLinesKept = 5;

}  // namespace

void OutputLog::add(std::string_view bytes) {
  for (const char byte : bytes) {
    if (byte == '\n') {
      endLine();
    } else if (unfinished_.size() < lineLimit) {
      unfinished_ += byte == '\t' ? ' ' : byte;  // Java indents with tabs
    }
  }
}

std::vector<std::string> OutputLog::lines() const {
  OutputLog finished = *this;
  finished.endLine();
  return finished.lines_;
}

bool OutputLog::repeats(std::string_view ending) const {
  std::vector<std::string> earlier = lines();
  if (!earlier.empty() && trimmed(earlier.back()) == ending) {
    earlier.pop_back();
  }
  return !ending.empty() &&
         std::any_of(earlier.begin(), earlier.end(), [ending](const std::string& line) {
           return trimmed(line).starts_with(ending);
         });
}

void OutputLog::endLine() {
  std::string line = std::exchange(unfinished_, "");
  while (!line.empty() && isWhiteSpace(line.back())) {
    line.pop_back();
  }
  if (line.empty()) {
    return;
  }
  lines_.push_back(line);
  if (lines_.size() > firstLinesKept + 1 + lastLinesKept) {
    lines_.erase(lines_.begin() + firstLinesKept);
    lines_[firstLinesKept] = "...";
  }
}

}  // namespace guess::grade
