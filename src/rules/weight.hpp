// Berlekamp's weight: an estimate of how hard it is to find the secret among some candidates.
// It counts each once for every way in which it could still be lied about. See
// docs/lies-in-the-code.md.
#pragma once

#include <compare>
#include <cstdint>

#include "guess/candidates.hpp"

namespace guess {

// What a hint leaves is weighed with this many questions fewer than were needed before it: one for
// the guess itself, and three because each guess also rules itself out, which the weight ignores.
inline constexpr int questionsSpared = 4;

// Weights reach 2^86, and rounding could make a seed's game depend on the platform,
// so a weight is an exact integer of two digits: high * 2^32 + low.
struct Weight {
  std::uint64_t high = 0;
  std::uint64_t low = 0;  // below 2^32

  auto operator<=>(const Weight&) const = default;  // NOLINT(*-use-nullptr): a false alarm
};

// The ways for each candidate to spend its remaining lies on `questions` questions, summed.
[[nodiscard]] Weight weigh(const Candidates& candidates, int questions);

// The number of questions with which to weigh what each hint to the next guess would leave.
[[nodiscard]] int questionsToWeigh(const Candidates& candidates);

}  // namespace guess
