// Options that would let the grader understand a turn that it did not.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "guess/range.hpp"
#include "options/settings.hpp"
#include "options/talk.hpp"
#include "play/result.hpp"

namespace guess::grade {

struct Offer {
  enum class Kind { Prompt, Answer, Accusation, Count };  // the answer is a bare Enter

  Kind kind = Kind::Prompt;
  std::string words;

  // As it is written in a shell.
  [[nodiscard]] std::string option() const;
  // These two are for a prompt or an answer.
  void addTo(Talk& talk) const;
  [[nodiscard]] bool isIn(const Talk& talk) const;

  bool operator==(const Offer&) const = default;
};

// The words around the text's likeliest guess, which is the number nearest the middle of those that
// fit. If several are as near, the last comes first. Words that the earlier text has too went with
// something else there, and are passed over.
[[nodiscard]] std::vector<Offer> offersOfPrompt(std::string_view text, std::string_view earlier,
                                                Range fit);

// For a search that stopped at an unknown question, or ended with no guess.
[[nodiscard]] std::vector<Offer> offersToGoOn(const Result& game, const Settings& settings);
// The new prompts that would read the number, from the turns after the opening.
[[nodiscard]] std::vector<Offer> offersToRead(Number number, const Result& game, const Talk& talk);

// The words of each number after the right guess that is its true count, or is one off that.
[[nodiscard]] std::vector<Offer> offersOfCount(const Result& game, const Talk& talk);

// An answer to each of the game's last questions that has words.
[[nodiscard]] std::vector<Offer> offersToAnswerAtEnd(const Result& game);
// An answer to an opening that ends in an example of a guess, and then a question.
[[nodiscard]] std::vector<Offer> offersToPassExample(std::string_view opening, const Talk& talk);

}  // namespace guess::grade
