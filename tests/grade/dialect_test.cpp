#include "grade/play/dialect.hpp"

#include <cstddef>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "console/strings.hpp"
#include "guess/random.hpp"
#include "support/catch.hpp"
#include "support/overhearing.hpp"

namespace guess::grade {

TEST_CASE("however the output is cut into reads, the same moves come out") {
  const std::vector<std::string> pieces{
      "Is it ",      "IS\tIT",       "#3: ", "50", "50\n",     "-7",          ".5",     ",000",
      "? ",          "\r\n",         " ",    "?!", "\x1b[31m", "\x1b]8;;9\a", "ですか", "Again?",
      "high or low", "in 4 guesses", "cheat"};
  Talk talk;
  talk.prompts = {"Is it", "Is it #{}: {}", "{}ですか"};
  talk.answers = {{"Again?", "n"}, {"high or low", "h", "l"}};
  talk.count = "in {} guess";
  talk.cheat = "cheat";

  Random random(1);
  std::set<std::size_t> kindsSeen;
  for (int trial = 0; trial < 300; ++trial) {
    std::string output;
    for (int piece = 0; piece < 100; ++piece) {
      output += pieces[static_cast<std::size_t>(random.pick({0, std::ssize(pieces) - 1}))];
    }
    CAPTURE(escaped(output));
    for (const Talk& dialect : {talk, Talk()}) {
      const std::vector<Move> moves = testing::movesHeard({output}, dialect);
      REQUIRE(testing::movesHeard(testing::cutIntoReads(output, random), dialect) == moves);
      for (const Move& move : moves) {
        kindsSeen.insert(move.index());
      }
    }
  }
  CHECK(kindsSeen.size() == 5);  // guesses, other text, questions, accusations and counts
}

}  // namespace guess::grade
