// The dialogue with a bot: numbers one way and three words the other. All else goes to stderr.
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/protocol.hpp"
#include "console/console.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/terminal.hpp"
#include "game/player.hpp"
#include "game/validator.hpp"
#include "game/verdicts.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {
namespace {

class Bot final : public Player {
 public:
  Bot(Console console, Range range, Rounds rounds)
      : console_(console), validator_(range, rounds, Strictness::Protocol) {}

  std::optional<Entry> askGuess(Count /*guessesMade*/, const Reminder& /*remind*/) override {
    const auto answer = readAnswer();
    if (!answer) {
      return std::nullopt;
    }
    return validator_.guess(*answer);
  }

  void tellHint(Hint hint) override { console_.say(concat(protocolWord(hint), "\n")); }

  void tellResult(Outcome outcome, const Round& round, Number secret) override {
    if (outcome == Outcome::OutOfTries) {
      remark("Out of tries. " + secretRevealed(secret));
    } else if (outcome == Outcome::Left) {
      remark("Guesses ended early. " + secretRevealed(secret));
    }
    remark(verdictOnLies(round, secret, Speaker::Computer));
  }

  bool wantsAnotherRound() override { return false; }

  std::optional<Hint> askHint(Number guess, const Reminder& /*remind*/) override {
    console_.say(concat(guess, "\n"));
    const auto answer = readAnswer();
    if (!answer) {
      return std::nullopt;
    }
    const std::optional<Hint> hint = hintFromProtocol(*answer);
    if (!hint) {
      throw wrongAnswer("higher, lower or correct", *answer);
    }
    return hint;
  }

  void tellFound(const Round& round, Number secret) override {
    remark(verdictOnLies(round, secret, Speaker::Player));
  }

  void tellNotFound() override { remark("Input ended before the number was found.\n"); }

  void accuse(const Round& round) override { remark(accusation(round, Terminal{})); }

  void remark(std::string_view text) override { console_.warn(text); }

  void tellInvalidInput(const InvalidInput& invalid) override {
    remark(concat(invalid.what(), terminationSentence));
  }

 private:
  [[nodiscard]] std::optional<std::string> readAnswer() const {
    console_.flush();
    return nextAnswer([this] { return readLine(console_.in); });
  }

  Console console_;
  InputValidator validator_;
};

}  // namespace

std::unique_ptr<Player> newBot(Console console, Range range, Rounds rounds) {
  return std::make_unique<Bot>(console, range, rounds);
}

}  // namespace guess
