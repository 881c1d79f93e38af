#include "grade/plan/scripted_host.hpp"

#include <cstddef>

namespace guess::grade {

Hint ScriptedHost::answer(Number guess) {
  const auto turn = static_cast<std::size_t>(round_.guesses());
  const Hint wanted = turn < script_.size() ? script_[turn] : Hint::Higher;
  const Hint opposite = wanted == Hint::Higher ? Hint::Lower : Hint::Higher;
  for (const Hint hint : {wanted, opposite}) {
    if (!round_.candidatesAfter(guess, hint).empty()) {
      round_.record(guess, hint);
      return hint;
    }
  }
  return Hint::Correct;
}

}  // namespace guess::grade
