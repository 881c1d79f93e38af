// The coach's picture of what is still possible.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "console/terminal.hpp"
#include "guess/candidates.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

// "51 to 100 need no lie".
[[nodiscard]] std::string describe(const Run& run);

// What the marks and the words in a drawing mean.
[[nodiscard]] std::string keyToNumberLine(int liesAllowed, Terminal terminal,
                                          std::optional<int> shortestWin);
inline constexpr std::string_view keyToNeededLies =
    "(A number \"needs 1 lie\" if it can be the secret only when 1 hint was false.)\n";

// Draws one round, turn by turn. It remembers its last drawing, to know when to zoom in.
class NumberLine {
 public:
  // ASCII, and no wider than the screen at any range. The round must have a candidate.
  [[nodiscard]] std::string draw(const Round& round, Terminal terminal,
                                 std::optional<int> shortestWin = std::nullopt);

 private:
  [[nodiscard]] bool needsZoom(const Candidates& now) const;
  void makeRoomFor(std::string_view caption);

  Count mostCells_ = 40;
  Range window_;          // the numbers that the bar covers
  Candidates lastDrawn_;  // empty until the first drawing
};

}  // namespace guess
