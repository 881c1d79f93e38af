// Berlekamp's weight: how hard a position with lies is. docs/lies.md explains it.
#pragma once

#include <compare>
#include <cstdint>

#include "guess/candidates.hpp"

namespace guess {

// Outcomes are weighed with this many questions fewer than the position needs: one for the guess
// itself, and three that make up for every guess also ruling itself out.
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

// The number of questions with which to compare the two outcomes of the next guess.
[[nodiscard]] int questionsToWeigh(const Candidates& candidates);

}  // namespace guess
