// Learning one student's own words, by trying the offers that a report would only print.
#pragma once

#include <vector>

#include "grade/options/settings.hpp"
#include "grade/play/offers.hpp"
#include "grade/play/result.hpp"

namespace guess::grade {

// The offers that bring this game two more guesses, or the right one. Usually there are none.
[[nodiscard]] std::vector<Offer> offersThatHelp(const Result& failure, const Settings& settings);

}  // namespace guess::grade
