#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/options.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {

TEST_CASE("a value follows its option after a space or an equals sign") {
  const Options options =
      parseCommandLine(Words{"--min", "-5", "--max=+07", "--secret=1", "--secret", "-2", "--seed",
                             "18446744073709551615", "--tries=3", "--lies", "5"});
  CHECK(options.range() == Range{-5, 7});
  CHECK(options.secrets == std::vector<Number>{1, -2});
  CHECK(options.seed == UINT64_MAX);
  CHECK(options.tries == 3);
  CHECK(options.lies == 5);
}

TEST_CASE("two hyphens end the options") {
  CHECK(parseCommandLine(Words{"--reverse", "--"}).reverse);
  CHECK(play({"--"}, "50\n").out == play({}, "50\n").out);
}

TEST_CASE("each game has its own default range") {
  CHECK(parseCommandLine({}).range() == Range{0, 99});
  CHECK(parseCommandLine(Words{"--reverse"}).range() == Range{1, 100});
  CHECK(parseCommandLine(Words{"--max=1000", "--reverse"}).range() == Range{1, 1000});
}

TEST_CASE("a refused command line gets one line that names its cause") {
  const std::vector<std::pair<Words, Words>> refusals{
      {{"--revers"}, {"--revers"}},
      {{"42"}, {"42"}},
      {{"--", "--help"}, {"unexpected argument \"--help\""}},
      {{"--", "--"}, {"unexpected argument \"--\""}},
      {{""}, {"\"\""}},
      {{"--\x1b[2J"}, {"--\\x1b[2J"}},
      {{"--once=yes"}, {"--once"}},
      {{"--max"}, {"--max"}},
      {{"--max="}, {"--max"}},
      {{"--max", "--coach"}, {"--max", "--coach"}},
      {{"--max=1000000000000000001"}, {"--max"}},
      {{"--min=-1000000000000000001"}, {"--min"}},
      {{"--tries=0"}, {"--tries"}},
      {{"--lies=6"}, {"--lies"}},
      {{"--lies=4294967297"}, {"--lies"}},
      {{"--seed=-1"}, {"--seed"}},
      {{"--seed=18446744073709551616"}, {"--seed"}},
      {{"--reverse", "--strategy=luck"}, {"--strategy", "luck"}},
      {{"--strategy=bisect"}, {"--strategy", "--reverse"}},
      {{"--min=100"}, {"--min", "--max"}},
      {{"--secret=5", "--secret=100"}, {"--secret 100", "--max"}},
      {{"--devious", "--secret=5"}, {"--devious", "--secret"}},
      {{"--reverse", "--secret=5"}, {"--reverse", "--secret"}},
      {{"--reverse", "--tries=5"}, {"--reverse", "--tries"}},
      {{"--reverse", "--devious"}, {"--reverse", "--devious"}},
      {{"--reverse", "--once"}, {"--reverse", "--once"}},
      {{"--bot", "--forgiving"}, {"--bot", "--forgiving"}},
      {{"--reverse", "--lies=1", "--strategy=random"}, {"--lies", "--strategy"}},
      {{"--once", "--secret=1", "--secret=2"}, {"--once", "--secret"}},
      {{"--bot", "--secret=1", "--secret=2"}, {"--bot", "--secret"}},
  };
  for (const auto& [arguments, named] : refusals) {
    const Session session = play(arguments, "");
    CAPTURE(session.err);
    CHECK(session.status == ExitStatus::BadCommandLine);
    CHECK(endedAsDocumented(session));
    for (const std::string_view name : named) {
      CHECK(contains(session.err, name));
    }
  }
}

TEST_CASE("--lies 0 is the ordinary game") {
  CHECK(play({"--lies=0", "--coach"}, "50\n94\n").out == play({"--coach"}, "50\n94\n").out);
  CHECK(play({"--reverse", "--strategy=random", "--lies=0"}, "h\n").out ==
        play({"--reverse", "--strategy=random"}, "h\n").out);
}

TEST_CASE("help starts with usage and examples, and fits one screen") {
  const std::string help = play({"-h"}, "").out;
  CHECK(help == play({"--devious", "--reverse", "--help"}, "").out);
  CHECK(help.starts_with("Usage: guess [OPTIONS]\nExamples:\n  guess "));
  CHECK(linesOf(help).size() < 24);
  for (const std::string& line : linesOf(help)) {
    CHECK(line.size() < 80);
  }
}

}  // namespace guess::testing
