// Learning one student's own words, by trying the offers that a report would only print.
#pragma once

#include <vector>

#include "judge/offers.hpp"
#include "judge/scorecard.hpp"
#include "options/settings.hpp"
#include "play/machine.hpp"

namespace guess::grade {

struct Learned {
  std::vector<Offer> offers;  // usually none
  Scorecard scorecard;        // with those
};

// Where a grading does not understand the program, this adds to the settings the offers with which
// it does best, and grades again. It must find most of a sample of secrets with them.
[[nodiscard]] Learned gradeAndLearn(Settings& settings, const Machine& machine);

}  // namespace guess::grade
