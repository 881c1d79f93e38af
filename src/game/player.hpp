// Whoever plays against the computer: a person, or a bot, which is another program.
// The loops say what has happened, and the Player puts it into words for its kind of reader.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "console/console.hpp"
#include "game/validator.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess {

// How a round ended for the side that was guessing.
enum class Outcome { Won, Lost, Left, Cheated };

// Each question returns nothing if the player leaves, and throws InvalidInput if the answer is
// refused.
class Player {
 public:
  virtual ~Player() = default;

  // The classic game.
  virtual void welcome() {}
  virtual void introduceRound() {}
  virtual std::optional<Number> askGuess(Count guessesMade) = 0;
  virtual void tellHint(Hint hint) = 0;
  virtual void tellResult(Outcome outcome, const Round& round, Number secret) = 0;
  virtual bool wantsAnotherRound() = 0;
  virtual void sayGoodbye() {}

  // The reverse game.
  virtual void inviteToThink() {}
  virtual std::optional<Hint> askHint(Number guess) = 0;
  virtual void tellFound(const Round& round, Number secret) = 0;
  virtual void tellNotFound() = 0;
  virtual void accuse(const Round& round) = 0;

  // Either game. A remark is said about the game, and is no part of it.
  virtual void remark(std::string_view text) = 0;
  virtual void tellInvalidInput(const InvalidInput& invalid) = 0;
};

// What a person has asked to play.
struct GameSetup {
  Range range;
  std::optional<Count> tries;
  Rounds rounds = Rounds::Many;
  Strictness strictness = Strictness::Strict;
  std::string extraRules;  // lines about lies or the devious host, to end the introduction
  // Ways out of a dead end. Each is empty where there is none.
  std::string tipAfterLosing;
  std::string tipAfterCheating;
};

[[nodiscard]] std::unique_ptr<Player> newPerson(Console console, GameSetup setup);
[[nodiscard]] std::unique_ptr<Player> newBot(Console console, Range range, Rounds rounds);

}  // namespace guess
