// A guard for BinarySearchGuesser, which no game comes near.
#pragma once

#include <cstdint>

#include "guess/checks.hpp"
#include "guess/guess_game.hpp"
#include "guess/range.hpp"

namespace guess::detail {

// The largest Number has no guess + 1, and the smallest no guess - 1.
constexpr void refuseOverflow(Number guess, Hint hint) {
  if (hint == Hint::Higher) {
    require(guess < INT64_MAX, overflow);
  } else if (hint == Hint::Lower) {
    require(guess > INT64_MIN, overflow);
  }
}

}  // namespace guess::detail
