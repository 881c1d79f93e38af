// Who answers the guesses in each kind of game.
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "guess/host.hpp"
#include "guess/range.hpp"
#include "guess/round.hpp"
#include "plan/plan.hpp"

namespace guess::grade {
namespace {

// Tells the truth about a secret that lies between `below` and the next number.
class GapHost final : public Host {
 public:
  explicit GapHost(Number below) : below_(below) {}

  Hint answer(Number guess) override { return guess <= below_ ? Hint::Higher : Hint::Lower; }
  Number reveal() override { return below_; }

 private:
  Number below_;
};

// Gives the hints of a list, and then Higher. Where a hint would fit no secret it gives the
// opposite, and where neither would, Correct.
class ScriptedHost final : public Host {
 public:
  ScriptedHost(Range range, int lies, std::vector<Hint> script)
      : round_(range, lies), script_(std::move(script)) {}

  Hint answer(Number guess) override {
    const auto move = static_cast<std::size_t>(round_.guesses());
    const Hint wanted = move < script_.size() ? script_[move] : Hint::Higher;
    const Hint opposite = wanted == Hint::Higher ? Hint::Lower : Hint::Higher;
    for (const Hint hint : {wanted, opposite}) {
      if (!round_.candidatesAfter(guess, hint).empty()) {
        round_.record(guess, hint);
        return hint;
      }
    }
    return Hint::Correct;
  }
  Number reveal() override { return round_.candidates().span().low; }

 private:
  Round round_;
  std::vector<Hint> script_;
};

}  // namespace

Random randomFor(const Game& game, const Settings& settings) {
  // The stride is large so that neighbouring seeds share no games.
  constexpr std::uint64_t stride = 0x9E37'79B9'7F4A'7C15;
  const Number key = game.kind == Game::Kind::Devious ? numberLimit + game.number : game.number;
  return Random(settings.seed + stride * static_cast<std::uint64_t>(key));
}

std::unique_ptr<Host> hostFor(const Game& game, const Settings& settings, Random& random) {
  if (game.kind == Game::Kind::Gap) {
    return std::make_unique<GapHost>(game.number);
  }
  if (game.kind == Game::Kind::Devious) {
    return std::make_unique<DeviousHost>(settings.range, settings.lies, random);
  }
  if (game.kind == Game::Kind::Scripted) {
    return std::make_unique<ScriptedHost>(settings.range, settings.lies, game.script);
  }
  // Allowed no lies, this host is the fair one.
  return std::make_unique<LyingHost>(GuessGame(game.number), settings.range, settings.lies, random);
}

}  // namespace guess::grade
