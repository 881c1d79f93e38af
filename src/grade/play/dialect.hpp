// A dialect turns a solver's bytes into moves, and hints into text. It knows no pipe or secret.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "grade/play/move.hpp"
#include "grade/play/output_log.hpp"
#include "guess/guess_game.hpp"

namespace guess::grade {

// Serves for one game. It keeps a bounded amount, as long as its moves are taken.
class Dialect {
 public:
  virtual ~Dialect() = default;

  void hear(std::string_view bytes) {
    unread_.insert(unread_.end(), bytes.begin(), bytes.end());
    hasPaused_ = hasPaused_ && bytes.empty();
  }
  // No more is coming, for now or for ever. So a move that has begun is complete.
  void hearPause() { hasPaused_ = true; }

  // Reads on in what it has heard, but no further than to the end of the next move.
  [[nodiscard]] std::optional<Move> nextMove() {
    while (!unread_.empty()) {
      const char byte = unread_.front();
      unread_.pop_front();
      if (std::optional<Move> move = read(byte)) {
        return move;
      }
    }
    return hasPaused_ ? readPause() : std::nullopt;
  }
  // The bytes that it has heard and not yet read.
  [[nodiscard]] std::size_t backlog() const { return unread_.size(); }

  // Whether there would be a move if the solver waited now, as after "Is it 5" or "Your name?".
  [[nodiscard]] virtual bool needsWait() const { return false; }
  // That move, now that it does wait.
  [[nodiscard]] virtual std::optional<Move> moveAtWait() { return std::nullopt; }

  // The line to send for a hint, without its end.
  [[nodiscard]] virtual std::string reply(Hint hint) = 0;
  // The line to send in the place of that, in a game with a typo.
  [[nodiscard]] virtual std::string typo() { return ""; }
  // The last guess was right, but gets no reply for now.
  virtual void holdBackReply() {}
  // A line has been sent, after all that has been heard so far.
  virtual void noteEnter() {}

  // The last line that has been read, as far as it was not answered as a move.
  [[nodiscard]] virtual std::string leftover() const = 0;
  // What the solver has said besides its moves.
  [[nodiscard]] OutputLog& log() { return log_; }

 private:
  // Each gives the move that it completes, if any.
  virtual std::optional<Move> read(char byte) = 0;
  virtual std::optional<Move> readPause() = 0;

  std::deque<char> unread_;
  bool hasPaused_ = false;
  OutputLog log_;
};

}  // namespace guess::grade
