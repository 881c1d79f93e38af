#include "grade/play/talk_dialect.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "console/strings.hpp"
#include "support/catch.hpp"

namespace guess::grade {
namespace {

using Texts = std::vector<std::string>;

// Each whole number as its value, and any other move in quotes.
Texts movesIn(std::string_view output, const Texts& prompts = {"Is it"}) {
  Talk talk;
  talk.prompts = prompts;
  TalkDialect dialect(talk);
  dialect.hear(output);
  dialect.hearPause();
  Texts moves;
  while (const std::optional<Move> move = dialect.nextMove()) {
    if (const auto* guess = std::get_if<Guess>(&*move)) {
      moves.push_back(guess->number ? concat(*guess->number) : "huge");
    } else {
      moves.push_back(inQuotes(textOf(*move)));
    }
  }
  return moves;
}

TalkDialect dialectWithAnswers() {
  Talk talk;
  talk.prompts = {"Is it", "How about"};
  talk.answers = {{"low", "1"}, {"low end", "2"}, {"high", "9"}, {"Enter", ""}};
  return TalkDialect(talk);
}

// What is typed if the program prints this, and then waits for as long as anything is.
Texts answersTo(std::string_view output, TalkDialect& dialect) {
  dialect.hear(output);
  while (dialect.nextMove()) {
  }
  Texts replies;
  while (const std::optional<Move> move = dialect.moveAtWait()) {
    replies.push_back(std::get<Question>(*move).reply);
    dialect.noteEnter();
  }
  return replies;
}

Texts answersTo(std::string_view output) {
  TalkDialect dialect = dialectWithAnswers();
  return answersTo(output, dialect);
}

// Gives it one turn, whose prompt has the words of a question.
void replyToPromptWithEnter(TalkDialect& dialect) {
  dialect.hear("Is it 5? Type h or l and Enter: ");
  REQUIRE(is<Guess>(dialect.nextMove().value()));
  CHECK(dialect.reply(Hint::Lower) == "h");
  dialect.noteEnter();
}

}  // namespace

TEST_CASE("a guess is the number that comes next after the prompt") {
  CHECK(movesIn("Think of 1 to 100.\nIs it 50? Is it -25?\nGot 2 in 3!") == Texts{"50", "-25"});
  CHECK(movesIn("IS \t\r\n IT\n\n+7 is it8") == Texts{"7", "8"});
  CHECK(movesIn("is it 9", {"  Is   IT \r"}) == Texts{"9"});
  CHECK(movesIn("Is is it 1? Is it Is it 2?") == Texts{"1", "2"});
  CHECK(movesIn("Is it maybe 50? Is it: 50? Is it ...50? Is it - 5? Is it").empty());
  CHECK(movesIn("a-b 1 a.b 2", {"a.b"}) == Texts{"2"});
  CHECK(movesIn("1 11;", {"1"}) == Texts{"11"});
  CHECK(movesIn("Is \x1b[1mit \x1b[38;5;33m50\x1b[39m?") == Texts{"50"});
}

TEST_CASE("the end of a prompt is no part of the number") {
  CHECK(movesIn("Is it...50? Is it... 25?", {"Is it..."}) == Texts{"50", "25"});
  CHECK(movesIn("Guess-50?", {"Guess-"}) == Texts{"50"});
}

TEST_CASE("each {} in a prompt stands for a number, and the last is the guess") {
  CHECK(movesIn("Guess #1: 50\nguess # 2 :25\nGuess #x: 9", {"Guess #{}: {}"}) ==
        Texts{"50", "25"});
  CHECK(movesIn("1から100。150ですか -3 ですか えーと...7ですか", {"{}ですか"}) ==
        Texts{"150", "-3", "7"});
  CHECK(movesIn("37.5, right? .5, right? 1,000, right?", {"{}, right"}) ==
        Texts{R"("37.5")", R"(".5")", "1000"});
}

TEST_CASE("of several prompts the earliest and longest matches, and uses up its text") {
  CHECK(movesIn("Is it 1? How about 2?", {"How about", "Is it"}) == Texts{"1", "2"});
  CHECK(movesIn("Is it 1? Maybe 2?", {"Is it", "it", "{}?"}) == Texts{"1", "2"});
  CHECK(movesIn("Try 1: 50! Try 25!", {"Try", "Try {}: {}"}) == Texts{"50", "25"});
}

TEST_CASE("a pause ends a number, but not a prompt") {
  Talk talk;
  talk.prompts = {"Is it"};
  TalkDialect dialect(talk);
  dialect.hear("Is i");
  dialect.hearPause();
  CHECK_FALSE(dialect.nextMove());
  dialect.hear("t 5");
  CHECK_FALSE(dialect.nextMove());
  CHECK(dialect.needsWait());
  CHECK(dialect.moveAtWait() == Move(Guess{"5", 5}));
  CHECK_FALSE(dialect.needsWait());
}

TEST_CASE("what a person would not see makes no difference, wherever it stands") {
  using namespace std::string_literals;
  for (const std::string& unseen :
       {"\x1b(B\x1b[m"s, "\x1b[?25l"s, "\x1b[2 q"s, "\x1b#6"s, "\0337"s,
        "\x1b]8;;http://x/1\x1b\\"s, "\x1b]0;Is it 3?\a"s, "\x1bP1$r2\x1b\\"s,
        "\x1b_9\xc3\xa9\x1b\\"s, "\x1b[3\x18"s, "\x1b[1\x1b[m"s, "\a"s, "\x0f"s, "\x7f"s, "\0"s}) {
    const std::string question = "Is it 50?";
    for (std::size_t place = 0; place <= question.size(); ++place) {
      CAPTURE(escaped(unseen), place);
      CHECK(movesIn(std::string(question).insert(place, unseen)) == Texts{"50"});
    }
  }
  CHECK(movesIn("Is\x1b[\n1mit 50?") == Texts{"50"});
}

TEST_CASE("a fraction is no whole number, but the end of a sentence is no fraction") {
  CHECK(movesIn("Is it 50.0? Is it 37.5? Is it 37,5? Is it 5e+01? Is it .5") ==
        Texts{R"("50.0")", R"("37.5")", R"("37,5")", R"("5e+01")", R"(".5")"});
  CHECK(movesIn("Is it 50. Is it 51, then? Is it 52...Enter h. Is it 53.") ==
        Texts{"50", "51", "52", "53"});
  CHECK(movesIn("Is it 1,000? Is it 0,500?") == Texts{"1000", R"("0,500")"});
  CHECK(movesIn("Is it " + std::string(5000, '9')) == Texts{"huge"});
}

TEST_CASE("only the last line's questions are answered, in order, and none before a guess") {
  CHECK(answersTo("high and low: ") == Texts{"9", "1"});
  CHECK(answersTo("Give me high, then low\nhigh = ") == Texts{"9"});
  CHECK(answersTo("Press Enter.\n> ") == Texts{""});
  CHECK(answersTo("Press Enter. Is it 5? ").empty());
}

TEST_CASE("a reply answers all that was printed before it") {
  TalkDialect dialect = dialectWithAnswers();
  replyToPromptWithEnter(dialect);
  CHECK(answersTo("high? ", dialect) == Texts{"9"});
  CHECK(answersTo("Press Enter", dialect) == Texts{""});
}

TEST_CASE("the usual words of a prompt do not take the place of a reply that is held back") {
  TalkDialect dialect = dialectWithAnswers();
  replyToPromptWithEnter(dialect);
  dialect.hear("How about 2? ");
  CHECK(dialect.nextMove() == Move(Guess{"2", 2, true}));
  dialect.holdBackReply();
  CHECK(answersTo("Type h or l and Enter: ", dialect).empty());
}

TEST_CASE("the replies describe the guess") {
  Talk talk;
  talk.givenReplies = {.tooHigh = "down", .tooLow = "up", .right = "yes"};
  TalkDialect dialect(talk);
  CHECK(dialect.reply(Hint::Lower) == "down");
  CHECK(dialect.reply(Hint::Higher) == "up");
  CHECK(dialect.reply(Hint::Correct) == "yes");
}

}  // namespace guess::grade
