// The conversation, over streams that the caller supplies.
#pragma once

#include <exception>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "game/validator.hpp"
#include "game/words.hpp"

namespace guess {

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
};

// Either ends the game from any depth.
struct InvalidInput : std::exception {};
struct OutputFailed : std::exception {};

enum class Echo {
  ByTerminal,  // the terminal shows each line as it is typed
  ByGame,      // piped lines are copied after their prompts, so that the output reads like play
  None,
};

class Console {
 public:
  struct Manner {
    Echo echo = Echo::None;
    bool asksAgain = false;        // after invalid input
    bool remarksOnStderr = false;  // to keep stdout for a protocol
  };

  Console(Streams streams, Manner manner) : streams_(streams), manner_(manner) {}

  // The moves of the game.
  void say(std::string_view text);
  // What is said about the game.
  void remark(std::string_view text);
  // Throws OutputFailed.
  void flush();

  // The first reply that `validate` accepts, or nothing if the player leaves.
  // Throws InvalidInput, once its cause is on stderr.
  template <typename Value, typename Validate>
  std::optional<Value> ask(const Question& question, Validate validate) {
    say(question.lead);
    while (const auto line = readAnswer(question.prompt)) {
      const Reply<Value> reply = validate(*line);
      if (const auto* value = std::get_if<Value>(&reply)) {
        return *value;
      }
      if (std::holds_alternative<Leave>(reply)) {
        break;
      }
      refuse(std::get<Invalid>(reply));
    }
    return std::nullopt;
  }

 private:
  std::optional<std::string> readAnswer(std::string_view prompt);
  std::optional<std::string> readLine();
  void finishLine(std::string_view typed);
  void refuse(const Invalid& invalid);
  void writeError(std::string_view text);

  Streams streams_;
  Manner manner_;
};

}  // namespace guess
