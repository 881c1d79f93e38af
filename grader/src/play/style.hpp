// How a talking program has put its guesses so far, and so whether the next is asked or stated.
#pragma once

#include <set>
#include <string>

#include "options/talk.hpp"
#include "play/program.hpp"
#include "play/reading.hpp"
#include "play/result.hpp"

namespace guess::grade {

class Style {
 public:
  // Both must outlive it.
  Style(const Talk& talk, const std::set<std::string>& questionsMet)
      : talk_(talk), questionsMet_(questionsMet) {}

  void remember(const Mention& guess);

  [[nodiscard]] bool hasUsed(const Wording& wording) const { return wordings_.contains(wording); }

  // The guess is the last number if it fits, and no other does.
  [[nodiscard]] Manner mannerOf(const Output& turn, const Mention& guess, bool isLastNumber) const;

 private:
  [[nodiscard]] bool namesAllReplies(const std::string& line) const;
  [[nodiscard]] bool leavesTheGuess(const Answer& answer) const;

  const Talk& talk_;
  const std::set<std::string>& questionsMet_;  // in earlier turns
  std::set<Wording> wordings_;
  std::set<std::string> closings_;
};

}  // namespace guess::grade
