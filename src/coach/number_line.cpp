#include "coach/number_line.hpp"

#include <algorithm>

namespace guess {
namespace {

constexpr Count mostCells = 40;
constexpr Count mostWithoutZoom = 200;

// The mark of a candidate is indexed by the lies that it implies.
constexpr std::string_view marks = "#12345.";
constexpr int ruledOut = lieLimit + 1;

// Every number that the cell covers even in part, so that a lone candidate always shows.
Range numbersInCell(Range range, Count cell, Count cells) {
  // size * cell / cells, split up so that it cannot overflow.
  const Count whole = range.size() / cells;
  const Count rest = range.size() % cells;
  return {range.low + whole * cell + rest * cell / cells,
          range.low + whole * (cell + 1) + (rest * (cell + 1) + cells - 1) / cells - 1};
}

int fewestLiesAmong(Range numbers, const Candidates& candidates) {
  int fewest = ruledOut;
  for (const Run& run : candidates.runs) {
    if (run.numbers.low <= numbers.high && numbers.low <= run.numbers.high) {
      fewest = std::min(fewest, run.lies);
    }
  }
  return fewest;
}

std::string barOf(const Candidates& candidates, Range window) {
  const Count room = Count{screenWidth} - std::ssize(concat(window.low, " [] ", window.high));
  const Count cells = std::min({mostCells, room, window.size()});
  std::string bar;
  for (Count cell = 0; cell < cells; ++cell) {
    const int lies = fewestLiesAmong(numbersInCell(window, cell, cells), candidates);
    bar += marks[static_cast<std::size_t>(lies)];
  }
  return bar;
}

std::string painted(std::string_view bar, Terminal terminal) {
  std::string text;
  while (!bar.empty()) {
    const char mark = bar.front();
    const std::string_view stretch = bar.substr(0, bar.find_first_not_of(mark));
    text += mark == marks.back()
                ? concat(stretch)
                : terminal.paint(mark == marks.front() ? Colour::Green : Colour::Magenta, stretch);
    bar.remove_prefix(stretch.size());
  }
  return text;
}

// A line for each run of the likeliest numbers.
std::string fewestLies(const Candidates& candidates) {
  const int fewest = fewestLiesAmong(candidates.span(), candidates);
  std::string text;
  for (const auto& [numbers, lies] : candidates.runs) {
    if (lies == fewest && candidates.liesAllowed > 0) {
      text += concat(
          "   ", numbers.size() == 1 ? concat(numbers.low, " needs ") : concat(numbers, " need "),
          lies == 0 ? "no lie" : counted(lies, "lie", "lies"), "\n");
    }
  }
  return text;
}

std::string legend(int liesAllowed) {
  return concat("(# = no lie, ",
                liesAllowed == 1 ? "1 = one lie" : concat(Range{1, liesAllowed}, " = so many lies"),
                ", . = ruled out)\n");
}

}  // namespace

std::string NumberLine::draw(const Round& round, Terminal terminal) {
  const Candidates now = round.candidates();
  const std::string caption = concat("   ", now.span(), ": ", now.count(), " left");
  if (terminal.wordsOnly) {
    return concat(caption, "\n", fewestLies(now));
  }
  const bool first = shown_.empty();
  if (first) {
    window_ = round.range();
    shown_ = {.runs = {{window_, 0}}};
  }
  const bool stuck = now.runs != shown_.runs && barOf(now, window_) == barOf(shown_, window_);
  if (round.range().size() > mostWithoutZoom && (stuck || now.span().size() < window_.size() / 8)) {
    window_ = now.span();
  }
  shown_ = now;

  const std::string bar = barOf(now, window_);
  const bool fitsBeside =
      concat(window_.low, " [", bar, "] ", window_.high, caption).size() <= screenWidth;
  return concat(window_.low, " [", painted(bar, terminal), "] ", window_.high,
                fitsBeside ? "" : "\n", caption, "\n", fewestLies(now),
                first && now.liesAllowed > 0 ? legend(now.liesAllowed) : "");
}

}  // namespace guess
