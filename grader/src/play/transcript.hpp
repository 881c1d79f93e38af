// What a talking program printed during one search, kept so that it can be interpreted afterwards.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "guess/range.hpp"
#include "play/program.hpp"

namespace guess::grade {

struct RecordedTurn {
  std::string text;
  Stop stop;
  Count guessesBefore = 0;
  Range fit{1, 0};          // from the lowest to the highest number that fit the hints before it
  std::string prompt = {};  // the one that read its guess, if it had a guess
  bool guessFits = false;

  [[nodiscard]] bool hasGuess() const { return !prompt.empty(); }
};

// Thousands are kept at once. So a long turn loses its middle, and so does a long search.
class Transcript {
 public:
  void add(RecordedTurn turn);
  // Makes each path into that folder relative to it.
  void hidePath(const std::string& folder);

  [[nodiscard]] const std::vector<RecordedTurn>& turns() const { return turns_; }

  // All that it printed until that guess had its reply. The first guess is number 1.
  [[nodiscard]] std::string upToGuess(Count ordinal) const;
  [[nodiscard]] std::string opening() const { return upToGuess(1); }
  // Whether the first number that the prompt read was ruled out. Words that have a fitting number
  // in one game may be those of a menu or a score, and then some other game shows that:
  //     Your score is 3. Go on?
  [[nodiscard]] bool readsStrayNumber(const std::string& prompt) const;
  // That of the last turn in which it printed anything.
  [[nodiscard]] std::string lastQuestion() const;

 private:
  std::vector<RecordedTurn> turns_;
  std::size_t bytesOfFirstTurns_ = 0;  // without the opening
  std::size_t lastTurnsKept_ = 0;
};

}  // namespace guess::grade
