// The words of the games, for a person or for a bot. What is empty goes unsaid.
#pragma once

#include <functional>
#include <string>

#include "cli/options.hpp"
#include "console/palette.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess {

struct Question {
  std::string lead;    // said once
  std::string prompt;  // said again whenever the answer does not count
};

struct Words {
  std::string introduction;
  std::string goodbye;
  std::string termination;

  // When the program hosts.
  std::string welcome;
  std::function<Question(Count triesLeft)> askGuess;
  std::string higher;
  std::string lower;
  std::string correct;
  std::string outOfTries;  // these two start the line that reveals the secret
  std::string abandoned;
  Question playAgain;

  // When the program guesses.
  std::function<Question(Number guess)> askHint;
  std::string found;
  std::string notFound;

  [[nodiscard]] const std::string& hint(Hint given) const;
};

[[nodiscard]] Words personWords(const Options& options, Palette palette);
[[nodiscard]] Words botWords();

inline constexpr std::string_view cannotRead = "guess: input could not be read\n";
inline constexpr std::string_view cannotWrite = "guess: output could not be written\n";

}  // namespace guess
