#include <string>
#include <utility>
#include <vector>

#include "console/line.hpp"
#include "console/typed.hpp"
#include "game/validator.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {
namespace {

constexpr Range hundred{0, 99};
const InputValidator classic(hundred, Rounds::Many, Strictness::Strict);
const InputValidator forgiving(hundred, Rounds::Many, Strictness::Forgiving);

// The reverse game with a bot, which replies once to the guess 50.
Session botReply(const std::string& line) { return play({"--reverse", "--bot"}, line + "\n"); }

}  // namespace

TEST_CASE("a guess is a whole number in the range") {
  for (const auto* line : {"42", "+42", "042", "0000000000000000000000000000042"}) {
    CHECK(classic.guess(line).value().guess == 42);
  }
  CHECK(classic.guess("0").value().guess == 0);
  CHECK(classic.guess("99").value().guess == 99);
  for (const auto* line :
       {"abc", "42abc", "42.0", "4 2", "100", "-1", "4294967338", "0x2a", "yes", "q", "+", "-",
        "+-0", "++4", "1e1", "18446744073709551658", "123456789012345678901234567890"}) {
    CAPTURE(line);
    CHECK_THROWS_AS(classic.guess(line), InvalidInput);
  }
}

TEST_CASE("a person and an option may group digits in threes, but a bot may not") {
  const InputValidator wide({-numberLimit, numberLimit}, Rounds::Many, Strictness::Strict);
  for (const auto& [line, number] : {std::pair<const char*, Number>{"1,000", 1000},
                                     {"+12,345", 12'345},
                                     {"-123,000,456", -123'000'456},
                                     {"1,000,000,000,000,000,000", numberLimit}}) {
    CHECK(wide.guess(line).value().guess == number);
    CHECK(contains(play({"--min", line, "--max", line}, "").out, concat("number was ", number)));
    CHECK(play({"--bot", "--min", line, "--max", line}, line).status == ExitStatus::InvalidInput);
  }
  for (const auto* line : {"1,00", "1.000", "1 000", "0,5", "0,500", "-0,500", "1234,567", ",100",
                           "-,100", "100,", "1,,000", "1,0000", "1,000000", "1, 000", ","}) {
    CAPTURE(line);
    CHECK_THROWS_AS(wide.guess(line), InvalidInput);
    CHECK(play({"--max", line}, "").status == ExitStatus::BadCommandLine);
  }
}

TEST_CASE("with --once, a negative number outside the range gives up") {
  const InputValidator once({-5, -3}, Rounds::One, Strictness::Strict);
  for (const auto* line : {"-1", "-6", "-1,000", "-007", "-123456789012345678901234567890"}) {
    CHECK_FALSE(once.guess(line).has_value());
  }
  for (const auto* line : {"-0", "-", "-1x", "--1", "1"}) {
    CHECK_THROWS_AS(once.guess(line), InvalidInput);
  }
  CHECK(once.guess("-4").value().guess == -4);
  CHECK(play({"--bot", "--once"}, "-1\n").status == ExitStatus::NotFound);
  CHECK(play({"--bot"}, "-1\n").status == ExitStatus::InvalidInput);
}

TEST_CASE("play again takes one letter, or a word when forgiving") {
  for (const auto& [line, again] :
       {std::pair{"Y", true}, {"y", true}, {"N", false}, {"n", false}}) {
    CHECK(classic.playAgain(line) == again);
  }
  for (const auto& [line, again] :
       {std::pair{"yEs", true}, {"NO", false}, {"Quit", false}, {"q", false}}) {
    CHECK_THROWS_AS(classic.playAgain(line), InvalidInput);
    CHECK(forgiving.playAgain(line).value_or(false) == again);
  }
  CHECK_FALSE(forgiving.guess("QUIT").has_value());
  CHECK_FALSE(forgiving.hint("q").has_value());
}

TEST_CASE("a person describes the guess and a bot the secret, in whole words") {
  for (const auto& [line, hint] : {std::pair{"h", Hint::Lower},
                                   {"HIGH", Hint::Lower},
                                   {"Too \t high", Hint::Lower},
                                   {"too low", Hint::Higher},
                                   {"C", Hint::Correct},
                                   {"L", Hint::Higher},
                                   {"low", Hint::Higher},
                                   {"y", Hint::Correct},
                                   {"Yes", Hint::Correct}}) {
    CHECK(classic.hint(line) == hint);
    CHECK(botReply(line).status == ExitStatus::InvalidInput);
  }
  CHECK(botReply("Higher").out == "50\n75\n");
  CHECK(botReply("LOWER").out == "50\n25\n");
  CHECK(classic.hint("Correct") == Hint::Correct);
  CHECK(botReply("correct").status == ExitStatus::Finished);
  for (const auto* line : {"Higher", "LOWER", "too", "toohigh", "too higher", "hello"}) {
    CHECK_THROWS_AS(classic.hint(line), InvalidInput);
  }
  CHECK(contains(play({"--reverse"}, "Lower\n").err, "either direction"));
}

TEST_CASE("a refusal names its cause in a player's words") {
  using namespace std::string_literals;
  const std::string digits = "(plain digits only)";
  const std::string arrows = "(arrow keys do not work here)";
  const std::string utf16 = "(this looks like UTF-16, so save it as UTF-8)";
  for (const auto& [typed, ending] :
       std::vector<std::pair<std::string, std::string>>{{"1.000", digits},
                                                        {"1 000", digits},
                                                        {"1,00", digits},
                                                        {"\xEF\xBC\x95\xEF\xBC\x90", digits},
                                                        {"5\x1b[D4", arrows},
                                                        {"\x1bOA", arrows},
                                                        {"\xFF\xFE"s + "5\0\r\0"s, utf16},
                                                        {"\xFE\xFF\0"s + "5\0"s, utf16},
                                                        {"5\0"s, utf16},
                                                        {"\0\0\0"s, "(this is not UTF-8 text)"},
                                                        {"1,000", "\"1,000\""},
                                                        {"q", "\"q\""}}) {
    CAPTURE(typed);
    CHECK(play({}, typed + "\n").err.ends_with(ending + "\n"));
    CHECK(contains(play({"--lies", typed}, "").err, ending + "; see"));
  }
  CHECK(contains(play({"--reverse"}, "h\x1b[D\n").err, arrows));
  CHECK(contains(play({"--reverse", "--bot"}, "h\0\n"s).err, utf16));
  CHECK(play({"--reverse"}, "1.5\n").err.ends_with("\"1.5\"\n"));
  CHECK(play({"--reverse"}, "\xD1\x83\n").err.ends_with("(only plain letters work here)\n"));
}

TEST_CASE("a line loses what an editor or a hand put around it") {
  CHECK(std::string(trimmed("\xEF\xBB\xBF \t4 2\t \r")) == "4 2");
  CHECK(trimmed(" \t\r").empty());
  CHECK_FALSE(isOverlong("\xEF\xBB\xBF" + std::string(1024, '0') + "\r"));
  CHECK(isOverlong(std::string(1025, '0')));
}

TEST_CASE("only printable ASCII is shown as it is") {
  CHECK(escaped("a ~\x1b[2J\x7f\xc3\xa9\t") == R"(a ~\x1b[2J\x7f\xc3\xa9\x09)");
}

}  // namespace guess::testing
