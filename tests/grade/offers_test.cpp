#include "grade/play/offers.hpp"

#include <string>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "support/catch.hpp"
#include "support/scripted_program.hpp"

namespace guess::grade {
namespace {

std::string offersAfter(testing::Script script) {
  const Settings settings = testing::gradeSettings({"--max=100", "--prompt=Is it", "--secret=100"});
  std::vector<std::string> options;
  for (const Offer& offer :
       offersFor(testing::playScript(settings, std::move(script)).result, settings)) {
    options.push_back(offer.option());
  }
  return joined(options, " or ");
}

std::string offersAt(const std::string& turn) { return offersAfter({testing::waits(turn)}); }

}  // namespace

TEST_CASE("the offered prompt is the words before the number that is nearest the middle") {
  CHECK(offersAt("7 tries left\nHa! My guess is 50 (2=too high)") == "--prompt 'My guess is'");
  CHECK(offersAt("I'd say 50.5") == R"(--prompt 'I'\''d say')");
  CHECK(offersAt("Guess 2: 50") == "--prompt 'Guess {}: {}'");
  CHECK(offersAt("50, right?") == "--prompt '{}, right'");
  CHECK(offersAt("  50?") == "--prompt '{}'");
  CHECK(offersAt("I wonder whether the number that you are thinking of is 50") ==
        "--prompt 'number that you are thinking of is'");
}

TEST_CASE("a question with no such number is offered Enter") {
  CHECK(offersAt("From 1 to 100.\nHello. Press Enter.") == "--answer 'Press Enter.='");
  CHECK(offersAt("== low = ") == "--answer low=");
  CHECK(offersAt("I need only 7 tries.\nReady? (y/n)") ==
        "--prompt 'I need only' or --answer 'Ready? (y/n)='");
  CHECK(offersAt("").empty());
}

TEST_CASE("only a program that ends well, with one number left, may have stated it") {
  using testing::exits;
  using testing::waits;
  CHECK(offersAfter({waits("Is it 99?"), exits("So it is 100")}) == "--prompt 'So it is'");
  CHECK(offersAfter({waits("Is it 99?"), exits("Error in line 100", 1)}).empty());
  CHECK(offersAfter({waits("Is it 98?"), exits("So it is 100")}).empty());
}

}  // namespace guess::grade
