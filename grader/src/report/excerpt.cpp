#include "report/excerpt.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

constexpr std::string_view indent = "  ";

// Python, Java and Node all indent the frames of a traceback, and not its message.
auto leastTelling(std::vector<std::string>& lines, Keep keep) {
  if (keep == Keep::Start) {
    return lines.end() - 1;
  }
  const auto frame = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
    return line[indent.size()] == ' ';
  });
  if (frame != lines.end()) {
    return frame;
  }
  return lines.size() > 2 ? lines.begin() + 1 : lines.begin();
}

}  // namespace

std::string excerptOf(std::string_view heading, std::string_view bytes, Keep keep,
                      std::size_t mostRows) {
  const std::string text = shownText(bytes);
  std::vector<std::string> lines;
  std::size_t rows = 0;
  for (const std::string_view line : filledLines(text)) {
    std::size_t length = mostRows * screenWidth;
    while (rowsOnScreen(concat(indent, shortened(line, length))) > mostRows) {
      length -= length / 8;  // only for a line that alone is more than there is room for
    }
    lines.push_back(concat(indent, shortened(line, length), "\n"));
    rows += rowsOnScreen(lines.back());
  }
  const bool isInPart = rows > mostRows;
  while (rows > mostRows) {
    const auto line = leastTelling(lines, keep);
    rows -= rowsOnScreen(*line);
    lines.erase(line);
  }
  if (lines.empty()) {
    return "";
  }
  return concat(heading, isInPart ? ", in part:\n" : ":\n", joined(lines, ""));
}

}  // namespace guess::grade
