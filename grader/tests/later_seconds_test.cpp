#include <atomic>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "guess/range.hpp"
#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "play/program.hpp"
#include "scripted_program.hpp"
#include "support/catch.hpp"

namespace guess::testing {
namespace {

// A bot that opens with the given number, and then halves 1 to 100.
class HalvesAfter final : public grade::Program {
 public:
  explicit HalvesAfter(Number firstGuess) : guess_(firstGuess) {}

  grade::Output nextTurn(const grade::CueReader& /*unused*/) override {
    return hasWon_ ? exits("") : waits(concat(guess_));
  }
  void type(std::string_view hint) override {
    hasWon_ = hint == "correct";
    left_ = hint == "higher" ? Range{guess_ + 1, left_.high} : Range{left_.low, guess_ - 1};
    guess_ = left_.midpoint();
  }
  void endInput() override {}

 private:
  Range left_{1, 100};
  Number guess_;
  bool hasWon_ = false;
};

// The verdict, and the seconds waited, if the bot opens with the next of these in each second.
std::string afterOpenings(const std::vector<Number>& openings) {
  std::size_t second = 0;
  const grade::Grade grade =
      grade::gradeOf(gradeSettings({"--max=100", "--jobs=1", "--games=8"}),
                     {.start =
                          [&](const auto&, std::atomic<bool>&) {
                            return std::make_unique<HalvesAfter>(openings.at(second));
                          },
                      .awaitNextSecond = [&second] { ++second; }});
  return concat(nameOf(grade.standing), " after ", second);
}

}  // namespace

// Six more guesses find one of 63 numbers, so the first must be from 37 to 64.
TEST_CASE("a pass with guesses off the middle is tried again in later seconds") {
  CHECK(afterOpenings({40, 36}) == "FAIL after 1");
  CHECK(afterOpenings({40, 64, 37, 50, 65}) == "FAIL after 4");
  CHECK(afterOpenings({40, 64, 37, 50, 60}) == "PASS after 4");
  CHECK(afterOpenings({40, 40}) == "PASS after 1");
}

TEST_CASE("a program that halves, or that has failed, does not wait for the clock") {
  CHECK(afterOpenings({50}) == "PASS after 0");
  CHECK(afterOpenings({51}) == "PASS after 0");
  CHECK(afterOpenings({36}) == "FAIL after 0");
}

}  // namespace guess::testing
