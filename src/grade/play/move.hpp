// Something that a solver has said or done, and that the referee must judge.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "guess/range.hpp"

namespace guess::grade {

// Each `text` is as the solver wrote it.

struct Guess {
  std::string text;
  std::optional<Number> number;  // nothing if it is too large to hold
  // It follows a prompt that has had no reply yet, so it may be a statement: "Your number is 50!"
  bool isInNewWords = false;

  bool operator==(const Guess&) const = default;
};

// In the place of a guess.
struct OtherText {
  std::string text;

  bool operator==(const OtherText&) const = default;
};

struct LineTooLong {
  std::string text;

  bool operator==(const LineTooLong&) const = default;
};

// One that --answer covers. It has had its reply by the time that it is a move.
struct Question {
  std::string words;
  std::string reply;

  bool operator==(const Question&) const = default;
};

// Of cheating.
struct Accusation {
  bool operator==(const Accusation&) const = default;
};

// Of its guesses, after the right one.
struct StatedCount {
  std::string text;
  std::optional<Count> guesses;

  bool operator==(const StatedCount&) const = default;
};

// For input, at no question that has an answer.
struct Wait {
  bool operator==(const Wait&) const = default;
};

struct Exited {
  int status = 0;

  bool operator==(const Exited&) const = default;
};

struct Crashed {
  int signal = 0;

  bool operator==(const Crashed&) const = default;
};

struct Timeout {
  bool operator==(const Timeout&) const = default;
};

using Move = std::variant<OtherText, Guess, LineTooLong, Question, Accusation, StatedCount, Wait,
                          Exited, Crashed, Timeout>;

template <typename Kind>
[[nodiscard]] bool is(const Move& move) {
  return std::holds_alternative<Kind>(move);
}

// Empty for a move that has none.
[[nodiscard]] inline std::string textOf(const Move& move) {
  return std::visit(
      [](const auto& kind) {
        if constexpr (requires { kind.text; }) {
          return kind.text;
        } else {
          return std::string();
        }
      },
      move);
}

}  // namespace guess::grade
