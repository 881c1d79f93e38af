#include "play/transcript.hpp"

#include <cstddef>
#include <string>
#include <utility>

#include "text/quoting.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

// The two ends together are a full screen.
constexpr std::size_t bytesAtEachEndOfTurn = 1024;
// For a usual program, that is about fifty turns.
constexpr std::size_t mostBytesOfFirstTurns = 8'000;
// Enough for a statement, "Play again?" and a goodbye.
constexpr std::size_t mostLastTurns = 4;

}  // namespace

void Transcript::add(RecordedTurn turn) {
  turn.text = withoutMiddle(turn.text, bytesAtEachEndOfTurn);
  if (bytesOfFirstTurns_ < mostBytesOfFirstTurns) {
    if (turn.guessesBefore > 0) {
      bytesOfFirstTurns_ += sizeof(turn) + turn.text.size();
    }
  } else if (turn.text == turns_.back().text && turn.guessesBefore == turns_.back().guessesBefore) {
    turns_.pop_back();  // or "Play again?", asked over and over, would push out the words before it
  } else if (lastTurnsKept_ < mostLastTurns) {
    ++lastTurnsKept_;
  } else {
    turns_.erase(turns_.end() - mostLastTurns);
  }
  turns_.push_back(std::move(turn));
}

void Transcript::hidePath(const std::string& folder) {
  for (RecordedTurn& turn : turns_) {
    turn.text = withoutPath(folder, turn.text);
    turn.text.shrink_to_fit();
  }
}

std::string Transcript::upToGuess(Count ordinal) const {
  std::string text;
  for (const RecordedTurn& turn : turns_) {
    if (turn.guessesBefore < ordinal) {
      text += turn.text + "\n";
    }
  }
  return text;
}

bool Transcript::readsStrayNumber(const std::string& prompt) const {
  for (const RecordedTurn& turn : turns_) {
    if (turn.prompt == prompt) {
      return !turn.guessFits;
    }
  }
  return false;
}

std::string Transcript::lastQuestion() const {
  std::string question;
  for (auto turn = turns_.rbegin(); turn != turns_.rend() && question.empty(); ++turn) {
    question = lastQuestionIn(turn->text);
  }
  return question;
}

}  // namespace guess::grade
