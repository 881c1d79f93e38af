#include "judge/offers.hpp"

#include <string>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "judge/doubts.hpp"
#include "judge/scorecard.hpp"
#include "options/talk.hpp"
#include "scripted_program.hpp"
#include "support/catch.hpp"

namespace guess::grade {
namespace {

std::string offersAfter(testing::Script script) {
  const Settings settings =
      testing::gradeSettings({"--max=100", "--prompt=Is it", "--secret=100", "--answer=Again?=n"});
  const Result result = testing::playScript(settings, std::move(script)).result;
  const Scorecard scorecard{.games = {result.game}, .results = {result}};
  std::vector<std::string> options;
  for (const Doubt& doubt : doubtsAboutProgram(scorecard, settings)) {
    for (const Offer& offer : doubt.offers) {
      options.push_back(offer.option());
    }
  }
  return joined(options, " or ");
}

std::string offersAt(const std::string& turn) { return offersAfter({testing::waits(turn)}); }

std::string promptOfferedAt(const std::string& turn) {
  return offersOfPrompt(turn, "", {2, 99}).at(0).option();
}

}  // namespace

TEST_CASE("the offered prompt is the words before the number that is nearest the middle") {
  CHECK(promptOfferedAt("7 tries left\nHa! My guess is 50 (2=too high)") ==
        "--prompt 'My guess is'");
  CHECK(promptOfferedAt("I'd say 50.5") == R"(--prompt 'I'\''d say')");
  CHECK(promptOfferedAt("Guess 2: 50") == "--prompt 'Guess {}: {}'");
  CHECK(promptOfferedAt("50, right?") == "--prompt '{}, right'");
  CHECK(promptOfferedAt("  50?") == "--prompt '{}'");
  CHECK(promptOfferedAt("I wonder whether the number that you are thinking of is 50") ==
        "--prompt 'number that you are thinking of is'");
}

TEST_CASE("a prompt may be the start of a line with no words, or have braces that were printed") {
  CHECK(promptOfferedAt("#2: 50") == "--prompt '#{}: {}'");
  CHECK(promptOfferedAt("#2: 50 left?") == "--prompt '#{}: {}'");
  CHECK(promptOfferedAt("My guess is {} 50") == "--prompt 'My guess is {}{}'");
}

TEST_CASE("a long offer is cut between words, or anywhere if it has no spaces") {
  CHECK(promptOfferedAt("Could the extraordinarily mysterious number be 50") ==
        "--prompt 'mysterious number be'");
  CHECK(promptOfferedAt(std::string(40, 'x') + "50") == "--prompt " + std::string(34, 'x'));
  Talk talk;
  talk.prompts = {"Is it"};
  CHECK(offersToPassExample(
            "Is it 4? That is how I ask, and then you tell me whether I am right. Ready?", talk)
            .at(0)
            .words == "Is it 4? That is how I ask, and then you tell me whether I");
}

TEST_CASE("the ends of a range and the items of a menu are no guess") {
  CHECK(offersAt("2) Play\n3. Quit\nWell?") == "--answer 'Well?='");
  CHECK(promptOfferedAt("Choose from 1 to 50. I will guess it\nHow about 25?") ==
        "--prompt 'How about'");
  CHECK(offersAt("Pardon? (1/2/3)").starts_with("--answer "));
  CHECK(promptOfferedAt("Between 50 and 99, so maybe 74") == "--prompt ', so maybe'");
}

TEST_CASE("a prompt of one word takes the word after the number as well") {
  CHECK(promptOfferedAt("Is 50 too high, too low or right?") == "--prompt 'Is {} too'");
  CHECK(promptOfferedAt("Guess: 50. Well?") == "--prompt Guess:");
  CHECK(promptOfferedAt("Maybe 50?") == "--prompt Maybe");
}

TEST_CASE("a question is offered Enter, after any prompt") {
  CHECK(offersAt("CS 50\nGo?") == "--prompt CS or --answer 'Go?='");
  CHECK(offersAt("From 1 to 100.\nHello. Press Enter.") == "--answer 'Press Enter.='");
  CHECK(offersAt("101 = again, 0 = stop:") == "--answer again,=");
  CHECK(offersAt("== low = ") == "--answer low=");
  CHECK(offersAt("I need only 7 tries.\nReady? (y/n)") ==
        "--prompt 'I need only' or --answer 'Ready? (y/n)='");
  CHECK(offersAt("").empty());
}

TEST_CASE("a program that names the secret with no guess, and no error, may have stated it") {
  using testing::exits;
  using testing::waits;
  CHECK(offersAfter({waits("Is it 99?"), exits("So it is 100")}) == "--prompt 'So it is'");
  CHECK(offersAfter({waits("Is it 99?"), exits("Error in line 100", 1)}).empty());
  CHECK(offersAfter({waits("Is it 98?"), exits("So it is 99")}).empty());
  CHECK(offersAfter({waits("Is it 99?"), waits("So it is 100. Again?")}) == "--prompt 'So it is'");
}

TEST_CASE("words that an earlier turn had too are no guess") {
  const Output first = testing::waits("Range is now 1 to 100. Is it 99?");
  CHECK(offersAfter({first, testing::exits("Range is now 100 to 100")}).empty());
  CHECK(offersAfter({first, testing::exits("So it is 100\nRange is now 100 to 100")}) ==
        "--prompt 'So it is'");
}

TEST_CASE("an answer is offered words that tell its question from another that ends alike") {
  CHECK(offersAt("Hello.\nLowest number?\n> ") == "--answer 'Lowest number? >='");
  CHECK(offersAt("The lowest number\n\n-----\n>") == "--answer 'The lowest number ----- >='");
  CHECK(offersAt("Lowest number?\nYour answer:") == "--answer 'Lowest number? Your answer:='");
  CHECK(offersAt("Lowest number? Type it:") == "--answer 'Lowest number? Type it:='");
  CHECK(offersAt("Enter the lowest number of the range that I am to search:") ==
        "--answer 'Enter the lowest number of the range that I am to search:='");

  const testing::Script asksForBoth{testing::waits("Lowest number?\n> "),
                                    testing::waits("Highest number?\n> ")};
  const Settings settings =
      testing::gradeSettings({"--prompt=Is it", "--answer=Lowest number? >=1"});
  CHECK(testing::playScript(settings, asksForBoth).typed == "1;");
}

TEST_CASE("no offer comes from a traceback, but the words above one may be offered") {
  for (const std::string traceback :
       {"Traceback (most recent call last):\n  File \"a.py\", line 9, in f\nIndexError: 9\n",
        "Exception in thread \"main\": Index 9 is too large\n at Main.main(Main.java:9)\n",
        "/home/a.js:9\n  f(x);\nTypeError: 9\n", "a.sh: line 9: x: command not found\n",
        "terminate called\n  what():  n (which is 9) is too large\n"}) {
    CHECK(offersOfPrompt(traceback, "", {9, 9}).empty());
    CHECK(offersOfPrompt("So it is 9\n" + traceback, "", {9, 9}).at(0).words == "So it is");
  }
}

}  // namespace guess::grade
