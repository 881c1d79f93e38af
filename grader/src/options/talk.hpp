// How to talk to a program that was written to play with a person.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "guess/guess_game.hpp"

namespace guess::grade {

// A reply describes the guess, where a hint describes the secret.
struct Replies {
  std::string tooHigh = "h";
  std::string tooLow = "l";
  std::string right = "y";

  [[nodiscard]] const std::string& to(Hint hint) const {
    if (hint == Hint::Correct) {
      return right;
    }
    return hint == Hint::Lower ? tooHigh : tooLow;
  }

  // As --replies takes them.
  [[nodiscard]] std::string list() const { return tooHigh + "," + tooLow + "," + right; }
};

// What to type when the program waits at a question that is no guess.
struct Answer {
  std::string question;
  std::string reply;  // if there are two, the one for a guess that was too high
  std::optional<std::string> replyIfTooLow = {};
  bool isOwn = false;  // given or learned for one student, and so before the sheet's

  [[nodiscard]] bool isAboutLastGuess() const { return replyIfTooLow.has_value(); }
  [[nodiscard]] const std::string& after(Hint lastHint) const {
    return replyIfTooLow && lastHint == Hint::Higher ? *replyIfTooLow : reply;
  }
  // As --answer takes it.
  [[nodiscard]] std::string written() const {
    return question + "=" + reply + (replyIfTooLow ? "|" + *replyIfTooLow : "");
  }
};

struct Talk {
  std::vector<std::string> prompts;  // none for a bot
  std::optional<Replies> givenReplies;
  std::vector<Answer> answers;
  std::vector<std::string> counts;       // the ways in which it may state the number of its guesses
  std::vector<std::string> accusations;  // what it may print when no number fits the replies
  std::optional<std::string> typo;       // a bad reply, after which it must go on
  std::optional<std::string> again;      // the reply that asks for another round

  [[nodiscard]] Replies replies() const { return givenReplies.value_or(Replies()); }
  // Whether "too high" and "too low" are told in a second step, by an answer.
  [[nodiscard]] bool takesTwoSteps() const {
    return std::any_of(answers.begin(), answers.end(),
                       [](const Answer& answer) { return answer.isAboutLastGuess(); });
  }
};

}  // namespace guess::grade
