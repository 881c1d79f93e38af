#include "play/reading.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "options/talk.hpp"
#include "support/catch.hpp"
#include "text/numerals.hpp"
#include "text/pattern.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

std::string guessIn(std::string_view text, const std::vector<std::string>& prompts = {"Is it"}) {
  Talk talk;
  talk.prompts = prompts;
  return readTurn(shownText(text), talk).guess.value_or(Mention{"none", {}}).numeral;
}

// Each question is answered with its own number in the list.
std::string answersTo(std::string_view text, const std::vector<std::string>& questions) {
  Talk talk;
  talk.prompts = {"Is it"};
  for (const std::string& question : questions) {
    talk.answers.push_back({question, std::to_string(talk.answers.size() + 1)});
  }
  std::string replies;
  for (const Answer& answer : readTurn(text, talk).questions) {
    replies += answer.reply;
  }
  return replies;
}

bool accuses(std::string_view text, const std::string& cheat) {
  Talk talk;
  talk.prompts = {"Is it"};
  talk.accusations = {"Liar", cheat};
  return readTurn(text, talk).accuses;
}

}  // namespace

TEST_CASE("a turn's guess is its last match of any prompt") {
  CHECK(guessIn("I will ask, for example: Is it 12?\nIs it 50? ") == "50");
  CHECK(guessIn("Is it 50? No, so you say.\nHow about 25? ", {"How about", "Is it"}) == "25");
  CHECK(guessIn("Try 3: 12", {"Try {}: {}", "Try"}) == "12");
  CHECK(guessIn("Hmm...50ですか", {"{}ですか"}) == "50");
  CHECK(guessIn("1-100", {"{}"}) == "100");
  CHECK(guessIn("Is it time? 50") == "none");
}

TEST_CASE("the prompt {} takes only a number on a line with no words") {
  CHECK(guessIn("From 1 to 100\n> 50?\nYou have 7 tries: ", {"{}"}) == "50");
  CHECK(guessIn("It is 2! Found in 7 tries.", {"{}"}) == "none");
}

TEST_CASE("case, white space, colour and control bytes do not hide a guess") {
  CHECK(guessIn("IS\tIT\r\n  -50") == "-50");
  CHECK(guessIn("Is it \x1b[1;33m5\a0\x1b[0m?") == "50");
  CHECK(guessIn("\x1b]0;Is it 7\aIs\x1b(B it \x1b]8;;x9\x1b\\50") == "50");
  CHECK(guessIn("\x1b]0;Is it 7\a") == "none");
}

TEST_CASE("a program may have spaces beside punctuation where the prompt has none, or lack them") {
  CHECK(guessIn("Trying : 50", {"Trying:"}) == "50");
  CHECK(guessIn("Trying:50", {"Trying : "}) == "50");
  CHECK(answersTo("Again ? ( y / n )", {"Again?(y/n)"}) == "1");
  CHECK(answersTo("in a menu", {"Name"}).empty());
}

TEST_CASE("a colon may stand before the number, if no match does without one") {
  CHECK(guessIn("Is it: 50?") == "50");
  CHECK(guessIn("Is it : 50?") == "50");
  CHECK(guessIn("Is it 50?\nIs it: 1) too high") == "50");
}

TEST_CASE("a numeral is read whole, and only some are whole numbers") {
  CHECK(valueOf(guessIn("Is it 50.")) == 50);
  CHECK(valueOf(guessIn("Is it 50.00?")) == 50);
  CHECK(valueOf(guessIn("Is it +1,000, then?")) == 1000);
  for (const std::string numeral : {"37.5", "37,5", "50.05", "5e+01", ".5", "0,500"}) {
    CHECK(guessIn("Is it " + numeral + "?") == numeral);
    CHECK_FALSE(isWhole(numeral));
  }
  CHECK(isWhole("99999999999999999999"));
  CHECK(valueOf("99999999999999999999") == std::nullopt);
}

TEST_CASE("the questions are those on the last line that has one, after any guess") {
  CHECK(answersTo("Give me low then high\nhigh = ", {"low", "high"}) == "2");
  CHECK(answersTo("Give me high, then low:\n> ", {"low", "high"}) == "21");
  CHECK(answersTo("Play again?", {"Play", "Play again"}) == "21");
  CHECK(answersTo("Press\nEnter", {"press enter"}) == "1");
  CHECK(answersTo("Press Enter after each reply. Is it 50?", {"Press Enter"}).empty());
}

TEST_CASE("a text names a reply only as a whole word, and in that case") {
  for (const auto* text : {"(h/l/y)", "(h)igh", "type 'h'", "h"}) {
    CHECK(namesReply(text, "h"));
  }
  for (const auto* text : {"(H/L/Y)", "high", "too high or low", "h2", ""}) {
    CHECK_FALSE(namesReply(text, "h"));
  }
  CHECK_FALSE(namesReply("from 10 to 21", "1"));
}

TEST_CASE("words that are part of the guess accuse nobody") {
  CHECK(accuses("You CHEATED. Is it 50?", "you cheated"));
  CHECK(accuses("Is it a joke?", "is it"));
  CHECK_FALSE(accuses("Is it 50?", "is it"));
}

}  // namespace guess::grade
