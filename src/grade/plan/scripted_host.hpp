// A host that gives the hints of a list, so that one branch of a program's game tree can be played.
#pragma once

#include <utility>
#include <vector>

#include "guess/guess_game.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"

namespace guess::grade {

// After the list it goes on with Higher. Where a hint would fit no secret it gives the opposite,
// and where neither would, Correct.
class ScriptedHost final : public Host {
 public:
  ScriptedHost(Range range, int lies, std::vector<Hint> script)
      : round_(range, lies), script_(std::move(script)) {}

  Hint answer(Number guess) override;
  Number reveal() override { return round_.candidates().span().low; }

 private:
  Round round_;
  std::vector<Hint> script_;
};

}  // namespace guess::grade
