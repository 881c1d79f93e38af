// What a talking program's turn means. A turn is all that it prints until it waits, or ends.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "guess/range.hpp"
#include "options/talk.hpp"
#include "play/program.hpp"
#include "text/numerals.hpp"

namespace guess::grade {

// The words in which a guess was made.
struct Wording {
  std::string prompt;
  bool addsColon = false;  // as in "Is it: 50?" for the prompt "Is it"

  bool operator==(const Wording&) const = default;
  bool operator<(const Wording& other) const {
    return std::tie(prompt, addsColon) < std::tie(other.prompt, other.addsColon);
  }
};

struct Mention {
  std::string numeral;
  Wording wording;
  Span place = {};  // in the text, from the start of the prompt to the end of the number
  // All that follows the number, without digits, since a count or a range may be in it.
  std::string closing = {};
};

struct Said {
  // The last match of any prompt. Earlier ones are banners, echoes or recaps.
  std::optional<Mention> guess;
  // Those on the last line that has any, in order. What stands before the guess is no question.
  std::deque<Answer> questions;
  bool accuses = false;  // of cheating

  // As "High or low?" does.
  [[nodiscard]] bool asksAboutLastGuess() const {
    return !questions.empty() && questions.front().isAboutLastGuess();
  }
};

[[nodiscard]] Said readTurn(std::string_view text, const Talk& talk);

// Whether the text has the words of a --count, whatever number is in them.
[[nodiscard]] bool hasWordsOfCount(std::string_view text, const Talk& talk);
// Whether it gives one of these numbers as the count of its guesses.
[[nodiscard]] bool givesCount(Range counts, std::string_view text, const Talk& talk);

// Whether the way in which the turn ended lets its accusation stand.
[[nodiscard]] bool accusesIn(const Output& turn, const Talk& talk);

}  // namespace guess::grade
