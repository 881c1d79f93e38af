// A program's grade: the same whether it is graded alone or in a class.
#pragma once

#include <vector>

#include "judge/marks.hpp"
#include "judge/offers.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "play/machine.hpp"

namespace guess::grade {

struct Grade {
  // Marks the games that were played with these settings.
  Grade(Settings usedSettings, Scorecard games, std::vector<Offer> learned = {});
  Grade(const Grade&) = delete;  // the marks point into the scorecard
  Grade& operator=(const Grade&) = delete;

  Settings settings;
  Scorecard scorecard;
  std::vector<Offer> added;  // the program's own words, which the settings now have
  std::vector<Mark> marks;
  Standing standing;
};

// Throws StartFailure, or std::system_error if the fault is the grader's own.
[[nodiscard]] Grade gradeOf(Settings settings, const Machine& machine = {});

}  // namespace guess::grade
