#include "cli/command_line.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "game/validator.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {
namespace {

InputValidator validator(const Arguments& arguments) {
  return InputValidator(parseCommandLine(arguments));
}

template <typename Value>
bool means(const Reply<Value>& reply, Value value) {
  return std::holds_alternative<Value>(reply) && std::get<Value>(reply) == value;
}

template <typename Kind, typename Value>
bool is(const Reply<Value>& reply) {
  return std::holds_alternative<Kind>(reply);
}

}  // namespace

TEST_CASE("a guess is a whole number in the range") {
  const InputValidator classic = validator({});
  for (const auto* line : {"42", "+42", "042", "0000000000000000000000000000042"}) {
    CHECK(means<Number>(classic.guess(line), 42));
  }
  CHECK(means<Number>(classic.guess("0"), 0));
  CHECK(means<Number>(classic.guess("99"), 99));
  for (const auto* line :
       {"abc", "42abc", "42.0", "4 2", "100", "-1", "4294967338", "0x2a", "yes", "q", "+", "-",
        "+-0", "++4", "1e1", "18446744073709551658", "123456789012345678901234567890"}) {
    CAPTURE(line);
    CHECK(is<Invalid>(classic.guess(line)));
  }
}

TEST_CASE("with --once, a negative number outside the range gives up") {
  const InputValidator once = validator({"--once", "--min=-5", "--max=-3"});
  for (const auto* line : {"-1", "-6", "-007", "-123456789012345678901234567890"}) {
    CHECK(is<Leave>(once.guess(line)));
  }
  for (const auto* line : {"-0", "-", "-1x", "--1", "1"}) {
    CHECK(is<Invalid>(once.guess(line)));
  }
  CHECK(means<Number>(once.guess("-4"), -4));
}

TEST_CASE("play again takes one letter, or a word when forgiving") {
  const InputValidator classic = validator({});
  const InputValidator forgiving = validator({"--forgiving"});
  for (const auto& [line, again] :
       {std::pair{"Y", true}, {"y", true}, {"N", false}, {"n", false}}) {
    CHECK(means(classic.playAgain(line), again));
  }
  for (const auto& [line, again] :
       {std::pair{"yEs", true}, {"NO", false}, {"Quit", false}, {"q", false}}) {
    CHECK(is<Invalid>(classic.playAgain(line)));
    CHECK(means(forgiving.playAgain(line), again));
  }
  CHECK(is<Leave>(forgiving.guess("QUIT")));
  CHECK(is<Leave>(forgiving.hint("q")));
}

TEST_CASE("a person describes the guess and a bot the secret, in whole words") {
  const InputValidator person = validator({"--reverse"});
  const InputValidator bot = validator({"--reverse", "--bot"});
  for (const auto& [line, hint] : {std::pair{"h", Hint::Lower},
                                   {"HIGH", Hint::Lower},
                                   {"L", Hint::Higher},
                                   {"low", Hint::Higher},
                                   {"y", Hint::Correct},
                                   {"Yes", Hint::Correct}}) {
    CHECK(means(person.hint(line), hint));
    CHECK(is<Invalid>(bot.hint(line)));
  }
  for (const auto& [line, hint] :
       {std::pair{"Higher", Hint::Higher}, {"LOWER", Hint::Lower}, {"correct", Hint::Correct}}) {
    CHECK(means(bot.hint(line), hint));
    CHECK(is<Invalid>(person.hint(line)));
  }
  CHECK(contains(std::get<Invalid>(person.hint("Lower")).complaint, "either direction"));
  CHECK(is<Invalid>(person.hint("hello")));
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
