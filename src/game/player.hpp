// Whoever plays against the computer: a person, or a bot, which is another program.
// The loops say what has happened, and the player puts it into words for its kind of reader.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "console/console.hpp"
#include "game/validator.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

// How a round ended for the side that was guessing.
enum class Outcome { Won, OutOfTries, GaveUp, Left, Cheated };

[[nodiscard]] constexpr bool isLoss(Outcome outcome) {
  return outcome == Outcome::OutOfTries || outcome == Outcome::GaveUp;
}

// Shows the player where the round stands, and tells whether it could. Only a coach can.
using Reminder = std::function<bool()>;

// Each question returns nothing if the player leaves, and throws InvalidInput if the answer is
// refused.

// What the classic game asks and tells.
class ClassicPlayer {
 public:
  virtual ~ClassicPlayer() = default;

  virtual void welcome() {}
  virtual void introduceRound() {}
  virtual std::optional<Entry> askGuess(Count guessesMade, const Reminder& remind) = 0;
  virtual void tellHint(Hint hint) = 0;
  virtual void tellResult(Outcome outcome, const Round& round, Number secret) = 0;
  virtual bool wantsAnotherRound() = 0;
  virtual void sayGoodbye() {}
};

// What the reverse game asks and tells.
class ReversePlayer {
 public:
  virtual ~ReversePlayer() = default;

  virtual void inviteToThink() {}
  virtual std::optional<Hint> askHint(Number guess, const Reminder& remind) = 0;
  virtual void tellFound(const Round& round, Number secret) = 0;
  virtual void tellNotFound() = 0;
  virtual void accuse(const Round& round) = 0;
  virtual void allowForMistake(const Round& /*round*/) {}
};

// What is said about either game, and is no part of it.
class Listener {
 public:
  virtual ~Listener() = default;

  virtual void remark(std::string_view text) = 0;
  virtual void tellInvalidInput(const InvalidInput& invalid) = 0;
};

// A person and a bot can each be all three.
class Player : public ClassicPlayer, public ReversePlayer, public Listener {};

// What a person has asked to play.
struct GameSetup {
  Range range;
  std::optional<Count> tries;
  int lies = 0;
  Rounds rounds = Rounds::Many;
  Strictness strictness = Strictness::Strict;
  GivingUp givingUp = GivingUp::Refused;
  bool hasCoach = false;
  bool hostIsDevious = false;
  std::optional<int> shortestWin;  // against that host, if it is known
  // Whether these options would be a way out of a dead end.
  bool coachWouldHelp = false;
  bool lieWouldHelp = false;
};

[[nodiscard]] std::unique_ptr<Player> newPerson(Console console, const GameSetup& setup);
[[nodiscard]] std::unique_ptr<Player> newBot(Console console, Range range, Rounds rounds);

}  // namespace guess
