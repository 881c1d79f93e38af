#include <istream>
#include <ostream>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {
namespace {

// Takes a number of flushes, and fails from then on.
class FailingSink : public std::stringbuf {
 public:
  explicit FailingSink(int flushes) : flushes_(flushes) {}

 private:
  int sync() override { return flushes_-- > 0 ? 0 : -1; }

  int flushes_;
};

}  // namespace

TEST_CASE("a line may have 1024 bytes, however it ends") {
  const std::string longest = std::string(1022, '0') + "42";
  for (const auto* ending : {"\n", "\r\n", ""}) {
    CHECK(play({"--bot", "--secret=42"}, longest + ending).out == "correct\n");
    CHECK(play({"--bot", "--secret=42"}, "0" + longest + ending).status ==
          ExitStatus::InvalidInput);
  }
}

TEST_CASE("an overlong line is left unused, even when forgiving") {
  std::istringstream in("\n" + std::string(5000, ' '));
  std::ostringstream out;
  CHECK(runProgram(Words{"--forgiving"}, {in, out, out, {}}, 0) == ExitStatus::InvalidInput);
  CHECK(in.tellg() == 1);
}

TEST_CASE("a failed write stops the game before the next read") {
  for (int flushes = 0; flushes <= 3; ++flushes) {
    std::istringstream in("1\n2\n3\n");
    FailingSink sink(flushes);
    std::ostream out(&sink);
    std::ostringstream err;
    CHECK(runProgram(Words{"--once", "--secret=3"}, {in, out, err, {}}, 0) ==
          ExitStatus::OutputFailed);
    CHECK(in.tellg() == std::streamoff{2} * flushes);
    CHECK(err.str() == "guess: output could not be written\n");
  }
}

TEST_CASE("a failed read is not mistaken for leaving") {
  std::istream in(nullptr);
  std::ostringstream out;
  CHECK(runProgram({}, {in, out, out, {}}, 0) == ExitStatus::InvalidInput);
  CHECK(contains(out.str(), "input could not be read"));
}

TEST_CASE("someone who types is told the way out of a dead end") {
  const Terminal typed{.showsInput = true};
  for (const auto& [arguments, input, option] :
       std::vector<std::tuple<Words, std::string, std::string>>{
           {{}, "q\n", "--forgiving"},
           {{"--secret=5"}, "5\nyes\n", "--forgiving"},
           {{"--reverse"}, "j\n", "--forgiving"},
           {{"--reverse", "--max=1"}, "h\n", "--lies 1"}}) {
    const Session session = play(arguments, input, typed);
    CHECK(contains(linesOf(session.err).back(), option));
    CHECK_FALSE(contains(session.out, option));
    CHECK_FALSE(contains(play(arguments, input).err, option));
  }
}

TEST_CASE("no way out is offered that would not help") {
  const Terminal typed{.showsInput = true};
  CHECK_FALSE(contains(play({"--forgiving"}, "x\n", typed).err, "--"));
  CHECK_FALSE(contains(play({}, std::string(2000, '1'), typed).err, "--"));
  CHECK_FALSE(contains(play({"--bot"}, "x\n", typed).err, "--"));
  CHECK_FALSE(contains(play({"--bot", "--reverse", "--max=1"}, "lower\n", typed).err, "--"));
  CHECK_FALSE(contains(play({"--reverse", "--max=1", "--lies=1"}, "h\n", typed).err, "--"));
}

TEST_CASE("a terminal echoes for itself, but Ctrl-D needs its line finished") {
  CHECK(play({"--secret=5"}, "1\n", {.showsInput = true})
            .out.ends_with("Enter a guess: Guess higher\n\nEnter a guess: \n\nThe number was 5.\n\n"
                           "Thanks for playing! Goodbye!\n"));
}

}  // namespace guess::testing
