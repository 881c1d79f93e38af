#include "coach/number_line.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"

namespace guess {
namespace {

constexpr Count fewestCellsBesideCaption = 28;
constexpr Count mostWithoutZoom = 200;

// The bar is a row of cells. Each has the mark for the fewest lies that any of its numbers needs.
constexpr std::string_view marks = "#12345.";
constexpr int ruledOut = lieLimit + 1;
constexpr char noLieMark = marks.front();
constexpr char ruledOutMark = marks.back();

// Every number that the cell covers even in part, so that a lone candidate always shows.
Range numbersInCell(Range window, Count cell, Count cells) {
  // Cell i starts at size * i / cells. The product could overflow, so the size is split in two.
  const Count whole = window.size() / cells;
  const Count rest = window.size() % cells;
  const Count startRoundedDown = whole * cell + rest * cell / cells;
  const Count endRoundedUp = whole * (cell + 1) + (rest * (cell + 1) + cells - 1) / cells;
  return {window.low + startRoundedDown, window.low + endRoundedUp - 1};
}

int fewestLiesAmong(Range numbers, const Candidates& candidates) {
  int fewest = ruledOut;
  for (const Run& run : candidates.runs) {
    const bool overlaps = run.numbers.low <= numbers.high && numbers.low <= run.numbers.high;
    if (overlaps) {
      fewest = std::min(fewest, run.lies);
    }
  }
  return fewest;
}

Count roomBetweenLabels(Range window) {
  return Count{screenWidth} - std::ssize(concat(window.low, " [] ", window.high));
}

std::string barOf(const Candidates& candidates, Range window, Count mostCells) {
  const Count cells = std::min({mostCells, roomBetweenLabels(window), window.size()});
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
    const std::string_view alike = bar.substr(0, bar.find_first_not_of(mark));
    if (mark == ruledOutMark) {
      text += alike;
    } else if (mark == noLieMark) {
      text += terminal.paint(Colour::Green, alike);
    } else {
      text += terminal.paint(Colour::Magenta, alike);
    }
    bar.remove_prefix(alike.size());
  }
  return text;
}

std::string labelled(std::string_view bar, Range window) {
  return concat(window.low, " [", bar, "] ", window.high);
}

// With lies the span has holes, so the runs below the bar name the numbers instead.
std::string captionOf(const Candidates& candidates, std::optional<int> shortestWin) {
  const std::string span = candidates.liesAllowed == 0 ? concat(candidates.span(), ": ") : "";
  std::string left = concat("   ", span, candidates.count(), " left");
  if (!shortestWin) {
    return left;
  }
  const std::string win = concat("win in ", *shortestWin);
  const bool fitsOneLine = concat(left, ", ", win).size() <= screenWidth;
  return concat(left, fitsOneLine ? ", " : ",\n   ", win);
}

// With lies, every run from the lowest to the highest, and as many to a line as fit.
std::string namedRuns(const Candidates& candidates) {
  if (candidates.liesAllowed == 0) {
    return "";
  }
  std::vector<std::string> lines;
  for (const Run& run : candidates.runs) {
    const std::string name = describe(run);
    if (!lines.empty() && concat(lines.back(), "; ", name).size() <= screenWidth) {
      lines.back() += "; " + name;
    } else {
      lines.push_back("   " + name);
    }
  }
  return joined(lines, "\n") + "\n";
}

std::string keyToMarks(int liesAllowed) {
  if (liesAllowed == 0) {
    return "# = possible, . = ruled out";
  }
  if (liesAllowed == 1) {
    return "# = no lie, 1 = one lie, . = ruled out";
  }
  return concat("# = no lie, 1 to ", liesAllowed, " = so many lies, . = ruled out");
}

}  // namespace

std::string describe(const Run& run) {
  const std::string lies = run.lies == 0 ? "no lie" : counted(run.lies, "lie", "lies");
  if (run.numbers.size() == 1) {
    return concat(run.numbers.low, " needs ", lies);
  }
  return concat(run.numbers, " need ", lies);
}

std::string keyToNumberLine(int liesAllowed, Terminal terminal, std::optional<int> shortestWin) {
  std::vector<std::string> parts;
  if (!terminal.wordsOnly) {
    parts.push_back(keyToMarks(liesAllowed));
  }
  if (shortestWin) {
    parts.push_back(concat("win in ", *shortestWin, " = good play needs at most ",
                           counted(*shortestWin, "more guess", "more guesses")));
  }
  const bool fitsOneLine = concat("(", joined(parts, "; "), ")").size() <= screenWidth;
  return parts.empty() ? "" : concat("(", joined(parts, fitsOneLine ? "; " : ";\n "), ")\n");
}

std::string NumberLine::draw(const Round& round, Terminal terminal,
                             std::optional<int> shortestWin) {
  const Candidates now = round.candidates();
  const std::string caption = captionOf(now, shortestWin);
  if (terminal.wordsOnly) {
    return concat(caption, "\n", namedRuns(now));
  }

  if (lastDrawn_.empty()) {
    window_ = round.range();
    lastDrawn_ = Round(round.range()).candidates();
  }
  std::string text;
  if (round.range().size() > mostWithoutZoom && needsZoom(now)) {
    if (window_ == round.range() && now.span() != window_) {
      text = "From here on, the bar zooms in. Its two ends say which numbers it covers.\n";
    }
    window_ = now.span();
  }
  lastDrawn_ = now;
  makeRoomFor(caption);

  const std::string bar = barOf(now, window_, mostCells_);
  text += labelled(painted(bar, terminal), window_);
  const bool captionFitsBeside = labelled(bar, window_).size() + caption.size() <= screenWidth;
  if (!captionFitsBeside) {
    text += "\n";
  }
  return concat(text, caption, "\n", namedRuns(now));
}

// A shorter bar is better than a second line. It never grows back, so that it does not wobble.
void NumberLine::makeRoomFor(std::string_view caption) {
  const Count room = roomBetweenLabels(window_) - std::ssize(caption);
  if (room >= fewestCellsBesideCaption) {
    mostCells_ = std::min(mostCells_, room);
  }
}

bool NumberLine::needsZoom(const Candidates& now) const {
  const bool littleIsLeft = now.span().size() < window_.size() / 8;
  const bool changeWouldNotShow =
      now.runs != lastDrawn_.runs &&
      barOf(now, window_, mostCells_) == barOf(lastDrawn_, window_, mostCells_);
  return littleIsLeft || changeWouldNotShow;
}

}  // namespace guess
