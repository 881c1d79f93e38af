#include <csignal>
#include <string>

#include "support/catch.hpp"
#include "support/pty_game.hpp"
#include "support/session.hpp"

namespace guess::testing {
namespace {

std::string coachedGame(const std::string& before, const std::string& after = "") {
  PtyGame game(before + " $0 --secret 69 --coach " + after);
  for (const auto* guess : {"49\n", "75\n", "69\n"}) {
    game.answer("Enter a guess: ", guess);
  }
  game.answer("for no): ", "\x04");
  CHECK(game.finish() == 0);
  return game.screen();
}

std::string withoutColour(std::string text) {
  for (auto at = text.find('\x1b'); at != std::string::npos; at = text.find('\x1b')) {
    text.erase(at, text.find('m', at) - at + 1);
  }
  return text;
}

std::string piped() { return play({"--secret=69", "--coach"}, "49\n75\n69\n").out; }

}  // namespace

TEST_CASE("a terminal shows the words of a piped game, in colour") {
  const std::string screen = coachedGame("NO_COLOR=");
  CHECK(contains(screen, "\x1b[36mGuess higher\x1b[0m\n"));
  CHECK(contains(screen, "\x1b[35mGuess lower\x1b[0m\n"));
  CHECK(contains(screen, ".\x1b[32m##########\x1b[0m."));
  CHECK(contains(screen, "\x1b[32mCongratulations! You're right!\x1b[0m\n"));
  CHECK(withoutColour(screen) == piped());
}

TEST_CASE("there is no colour where it is not wanted") {
  CHECK(coachedGame("NO_COLOR=1") == piped());
  CHECK(coachedGame("unset TERM;") == piped());
  CHECK(coachedGame("TERM=") == piped());
  CHECK(isPlainLines(coachedGame("TERM=dumb")));
  CHECK(coachedGame("", "| cat") == piped());

  PtyGame bot("echo 5 | $0 --bot --coach --secret 6");
  bot.finish();
  CHECK(bot.screen().starts_with(
      "With perfect play, 7 guesses are sure to be enough.\nhigher\n0 [..#"));
  CHECK(isPlainLines(bot.screen()));
}

TEST_CASE("a dumb terminal gets the words without the bar, but a pipe gets both") {
  CHECK(contains(coachedGame("TERM=dumb"), "Guess lower\n   50 to 74: 25 left, win in 5\n"));
  CHECK(coachedGame("TERM=dumb", "| cat") == piped());
}

TEST_CASE("an accusation is red") {
  PtyGame game("$0 --reverse --max 1");
  game.answer("(y)es] ", "h\n");
  const int status = game.finish();
  CHECK(WEXITSTATUS(status) == 3);
  CHECK(contains(game.screen(), "\x1b[31mYou're cheating!\x1b[0m\n"));
}

TEST_CASE("the termination sentence is the last on the screen") {
  PtyGame game("$0");
  game.answer("Enter a guess: ", "q\n");
  game.finish();
  CHECK(game.screen().ends_with("the question.\n\nProgram terminating. Invalid input received.\n"));
}

TEST_CASE("on a screen, a long message is broken between words") {
  for (const std::string command : {"echo 1,000,00 | $0", "$0 --seed=x"}) {
    PtyGame game(command + " >/dev/null");
    game.finish();
    CAPTURE(game.screen());
    CHECK(linesOf(game.screen()).size() == 2);
    CHECK(linesOf(game.screen()).front().size() <= 80);
  }
}

TEST_CASE("Ctrl-C leaves the terminal as it was") {
  const tcflag_t untouched = PtyGame("true").modes();
  PtyGame game("exec $0 --secret 69 --coach");
  game.answer("Enter a guess: ", "49\n");
  game.answer("Enter a guess: ", "\x03");
  const int status = game.finish();
  CHECK(WTERMSIG(status) == SIGINT);
  CHECK(game.modes() == untouched);
  CHECK(game.screen().substr(game.screen().rfind('\x1b'), 4) == "\x1b[0m");
}

}  // namespace guess::testing
