#include <algorithm>
#include <iterator>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "console/typed.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {
namespace {

struct Answer {
  Number guess;
  bool tooHigh;

  [[nodiscard]] std::string claim() const {
    return concat(" ", guess, tooHigh ? " was too high" : " was too low");
  }
  [[nodiscard]] bool falseFor(Number secret) const { return (guess > secret) != tooHigh; }
};

// Plays every run of answers on 1 to `max`, and checks each ending against the answers themselves.
class EveryGame {
 public:
  EveryGame(Number max, int lies) : max_(max), lies_(lies) { explore(""); }

  std::map<Number, int> timesFound;
  int accusations = 0;

 private:
  [[nodiscard]] Session playWith(const std::string& input) const {
    return play({"--reverse", "--max", std::to_string(max_), "--lies", std::to_string(lies_)},
                input);
  }

  [[nodiscard]] bool someNumberFits(const std::vector<Answer>& answers) const {
    for (Number n = 1; n <= max_; ++n) {
      int lies = 0;
      for (const Answer& answer : answers) {
        lies += answer.guess == n ? lies_ + 1 : static_cast<int>(answer.falseFor(n));
      }
      if (lies <= lies_) {
        return true;
      }
    }
    return false;
  }

  void checkAccusation(const Session& session) {
    REQUIRE(session.status == ExitStatus::Cheating);
    const std::string proof = session.out.substr(session.out.find("cheating"));
    std::vector<Answer> quoted;
    std::copy_if(answers_.begin(), answers_.end(), std::back_inserter(quoted),
                 [&](const Answer& answer) { return contains(proof, answer.claim()); });
    REQUIRE_FALSE(someNumberFits(quoted));
    checkWordOnDeniedGuesses(proof);
    ++accusations;
  }

  // Someone who denied their own number, within the lies, must be told why that is cheating.
  void checkWordOnDeniedGuesses(const std::string& proof) const {
    std::vector<Number> denied;
    for (Number n = 1; n <= max_ && lies_ > 0; ++n) {
      const auto isLie = [n](const Answer& answer) {
        return answer.guess == n || answer.falseFor(n);
      };
      if (std::count_if(answers_.begin(), answers_.end(), isLie) <= lies_) {
        denied.push_back(n);
      }
    }
    REQUIRE(contains(proof, "must be admitted") == !denied.empty());
    REQUIRE(contains(proof, "would fit") == (denied.size() == 1));
    if (denied.size() == 1) {
      REQUIRE(contains(proof, concat("Only ", denied.front(), " would fit")));
    }
  }

  void checkWin(const Session& session, Number secret) {
    REQUIRE(session.status == ExitStatus::Finished);
    const std::string ending = session.out.substr(session.out.find("Yay! I got it!\n"));
    for (const Answer& answer : answers_) {
      REQUIRE(contains(ending, answer.claim()) == answer.falseFor(secret));
    }
    ++timesFound[secret];
  }

  void explore(const std::string& input) {
    const Session session = playWith(input);
    if (!someNumberFits(answers_)) {
      checkAccusation(session);
      return;
    }
    REQUIRE(session.status == ExitStatus::Finished);
    const Number guess = std::stoll(session.out.substr(session.out.rfind("Is it ") + 6));
    checkWin(playWith(input + "y\n"), guess);
    for (const bool tooHigh : {true, false}) {
      answers_.push_back({guess, tooHigh});
      explore(input + (tooHigh ? "h\n" : "l\n"));
      answers_.pop_back();
    }
  }

  Number max_;
  int lies_;
  std::vector<Answer> answers_;
};

}  // namespace

TEST_CASE("every run of answers ends in the number or in a proof of cheating") {
  const EveryGame games(100, 0);
  CHECK(games.timesFound.size() == 100);
  CHECK(games.accusations == 101);  // one for each gap between, before and after the numbers
}

TEST_CASE("with lies too, the accusation comes exactly when no number fits") {
  CHECK(EveryGame(100, 1).timesFound.size() == 100);
  CHECK(EveryGame(12, 2).timesFound.size() == 12);
  CHECK(EveryGame(5, 5).timesFound.size() == 5);
}

TEST_CASE("the proof quotes two answers, or one and the end of the range") {
  CHECK(play({"--reverse"}, "h\nl\nl\nh\nh\nh\n")
            .out.ends_with("You said 37 was too low and 38 was too high.\n"));
  CHECK(play({"--reverse", "--max=1"}, "h\n")
            .out.ends_with("You said 1 was too high, but the range starts at 1.\n"));
  CHECK(play({"--reverse", "--max=2"}, "l\nl\n")
            .out.ends_with("You said 2 was too low, but the range ends at 2.\n"));
}

TEST_CASE(
    "the tip about --lies says what it cannot save, and comes only where it can be followed") {
  const auto tip = [](std::string_view option) {
    return play({"--reverse", "--max=1", option}, "h\n", {.showsInput = true}).err;
  };
  CHECK(contains(tip("--strategy=bisect"), "but not a missed y"));
  CHECK(contains(tip("--strategy=perfect"), "--lies 1"));
  CHECK_FALSE(contains(tip("--strategy=random"), "--lies"));
}

TEST_CASE("at a terminal, a tip first says what h means, and then which guess had to be admitted") {
  const Words options{"--reverse", "--lies=1", "--min=7", "--max=7"};
  CHECK(play(options, "h\n", {.showsInput = true}).err ==
        "Here h means that my guess is too high, and l that my guess is too low.\n"
        "If you were thinking of the number 7, my guess of it needed a y.\n");
  CHECK(play(options, "h\n").err.empty());
}

}  // namespace guess::testing
