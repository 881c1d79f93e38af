// What the coach says of the guesses still to come, held against brute force.
#include <algorithm>
#include <set>
#include <sstream>
#include <string>

#include "coach/coach.hpp"
#include "console/strings.hpp"
#include "game/player.hpp"
#include "support/catch.hpp"
#include "support/minimax.hpp"
#include "support/session.hpp"

namespace guess::testing {
namespace {

std::string saidAt(const Round& round) {
  std::istringstream in;
  std::ostringstream out;
  const auto person = newPerson({in, out, out, {}}, {});
  Coach(*person, {}, {}).seePosition(round);
  return out.str();
}

void checkEveryPositionFrom(const Round& round, const Board& board, Minimax& minimax,
                            std::set<Board>& seen) {
  if (round.candidates().empty() || !seen.insert(board).second) {
    return;
  }
  CAPTURE(board);
  REQUIRE(contains(saidAt(round), concat(" left, win in ", minimax.shortestWin(board), "\n")));
  for (Number guess = 0; guess <= round.range().high; ++guess) {
    for (const Hint hint : {Hint::Higher, Hint::Lower}) {
      Round next = round;
      next.record(guess, hint);
      checkEveryPositionFrom(next, boardAfter(board, guess, hint), minimax, seen);
    }
  }
}

}  // namespace

TEST_CASE("at every position of 0 to 8, the coach gives the guesses that are sure to be enough") {
  for (const int lies : {0, 1}) {
    Minimax minimax;
    std::set<Board> seen;
    checkEveryPositionFrom(Round({0, 8}, lies), Board(9, lies), minimax, seen);
    CHECK(seen.size() >= 45);  // without lies, one for each pair of ends
  }
}

TEST_CASE("the figure comes before the first guess of both games, and with lies only if exact") {
  const std::string million = "20 guesses are sure to be enough";
  CHECK(contains(play({"--coach", "--max=1,000,000"}, "").out, million));
  CHECK(contains(play({"--coach", "--max=1,000,000", "--reverse"}, "").out, million));
  CHECK_FALSE(contains(play({"--coach", "--max=1,000,000", "--lies=1"}, "5\n").out, "win in"));
}

TEST_CASE("up to a thousand numbers, the figure shares a line with the bar") {
  for (const auto* low : {"--min=1", "--min=-99"}) {
    const auto lines = linesOf(play({"--coach", "--reverse", low, "--max=1000"}, "l\nl\nh\n").out);
    CHECK(std::count_if(lines.begin(), lines.end(), [](const std::string& line) {
            return contains(line, "#") && contains(line, "left, win in") && line.size() <= 80;
          }) == 4);
  }
}

TEST_CASE("with tries, the coach says once, and at once, that no win can be guaranteed") {
  // Three tries settle 7 numbers. Guessing 1 leaves 5, which two tries cannot.
  const std::string slip = play({"--coach", "--max=6", "--tries=3", "--secret=6"}, "1\n2\n3\n").out;
  CHECK(contains(slip, "guesses)\nWith 2 tries left, a win can no longer be guaranteed, but luck"));
  CHECK(slip.find("be guaranteed,") < slip.find("guess: 2"));
  CHECK(slip.find("be guaranteed,") == slip.rfind("be guaranteed,"));
  CHECK(contains(play({"--coach", "--max=6", "--tries=3", "--devious"}, "1\n").out,
                 "With 2 tries left, this round cannot be won. Type \"give up\" to end it."));
  CHECK(contains(play({"--coach", "--max=7", "--tries=3"}, "").out, "a win cannot be guaranteed"));
  // A poor guess with a lucky hint loses nothing.
  CHECK_FALSE(contains(play({"--coach", "--max=6", "--tries=3", "--secret=0"}, "1\n0\n").out,
                       "be guaranteed,"));
}

}  // namespace guess::testing
