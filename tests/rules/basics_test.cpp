#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "guess/guess_game.hpp"
#include "guess/random.hpp"
#include "support/catch.hpp"
#include "support/duel.hpp"

namespace guess::testing {
namespace {

std::vector<Number> draws(std::uint64_t seed, Range range, std::size_t count) {
  Random random(seed);
  std::vector<Number> drawn;
  while (drawn.size() < count) {
    drawn.push_back(random.pick(range));
  }
  return drawn;
}

}  // namespace

TEST_CASE("a hint describes the secret") {
  const GuessGame game(69);
  CHECK(game.evaluate(68) == Hint::Higher);
  CHECK(game.evaluate(70) == Hint::Lower);
  CHECK(game.evaluate(69) == Hint::Correct);
  CHECK(GuessGame(numberLimit).evaluate(-numberLimit) == Hint::Higher);
}

TEST_CASE("a range includes both ends and rounds its midpoint down") {
  CHECK(Range{0, 99}.size() == 100);
  CHECK(Range{5, 5}.size() == 1);
  CHECK(Range{5, 2}.size() == 0);  // NOLINT(*-size-empty): size() is what is tested
  CHECK(widestRange.size() == 2'000'000'000'000'000'001);
  CHECK(Range{1, 100}.midpoint() == 50);
  CHECK(Range{-4, -1}.midpoint() == -3);
  CHECK(widestRange.midpoint() == 0);
}

// Calculated with a separate implementation of MT19937-64 and of the rejection draw.
TEST_CASE("a seed gives the same numbers everywhere") {
  CHECK(draws(0, {0, 99}, 6) == std::vector<Number>{94, 67, 33, 78, 96, 18});
  CHECK(draws(42, {0, 99}, 6) == std::vector<Number>{6, 24, 50, 62, 81, 28});
  CHECK(draws(UINT64_MAX, {-5, 5}, 6) == std::vector<Number>{-4, 2, 3, 0, -3, 5});
  CHECK(draws(7, widestRange, 2) == std::vector<Number>{915952638675311009, 511516338625233242});
  // This seed's first value is one of those that must be dropped.
  CHECK(draws(153, widestRange, 1) == std::vector<Number>{-48507451408532171});
}

TEST_CASE("draws are uniform") {
  std::array<double, 100> seen{};
  for (const Number number : draws(1, {0, 99}, 100'000)) {
    ++seen.at(static_cast<std::size_t>(number));
  }
  double chiSquared = 0;
  for (const double count : seen) {
    chiSquared += (count - 1000) * (count - 1000) / 1000;
  }
  CHECK(chiSquared < 148.2);  // the 99.9th percentile for 99 degrees of freedom
}

}  // namespace guess::testing
