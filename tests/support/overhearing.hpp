// What the grader makes of a solver's output, without a process.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grade/play/bot_dialect.hpp"
#include "grade/play/talk_dialect.hpp"
#include "guess/random.hpp"

namespace guess::testing {

// The output in pieces of random length, which can end in the middle of anything.
inline std::vector<std::string_view> cutIntoReads(std::string_view output, Random& random) {
  std::vector<std::string_view> reads;
  while (!output.empty()) {
    reads.push_back(output.substr(0, static_cast<std::size_t>(random.pick({1, 9}))));
    output.remove_prefix(reads.back().size());
  }
  return reads;
}

// It replies to each guess as it comes, and calls the fourth right.
inline std::vector<grade::Move> movesHeard(const std::vector<std::string_view>& reads,
                                           const grade::Talk& talk) {
  std::unique_ptr<grade::Dialect> dialect = std::make_unique<grade::BotDialect>();
  if (!talk.prompts.empty()) {
    dialect = std::make_unique<grade::TalkDialect>(talk);
  }
  std::vector<Hint> hintsFromLast{Hint::Correct, Hint::Lower, Hint::Higher, Hint::Lower};
  std::vector<grade::Move> moves;
  const auto takeMoves = [&] {
    while (const std::optional<grade::Move> move = dialect->nextMove()) {
      moves.push_back(*move);
      if (grade::is<grade::Guess>(*move) && !hintsFromLast.empty()) {
        static_cast<void>(dialect->reply(hintsFromLast.back()));
        hintsFromLast.pop_back();
      }
    }
  };
  for (const std::string_view read : reads) {
    dialect->hear(read);
    takeMoves();
  }
  dialect->hearPause();
  takeMoves();
  while (const std::optional<grade::Move> move = dialect->moveAtWait()) {
    moves.push_back(*move);
  }
  return moves;
}

}  // namespace guess::testing
