#include "grade/marks.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grade/options/game.hpp"

namespace guess::grade {
namespace {

// A mark is the verdict on one part of some of the games.
struct Rule {
  std::string_view name;
  Verdict Result::*part;  // or null, for the whole game
  bool (*restsOn)(const Game&);

  [[nodiscard]] Verdict verdictIn(const Result& result) const {
    return part == nullptr ? result.verdict() : result.*part;
  }
};

constexpr auto rules = std::to_array<Rule>({
    {"finds", &Result::search, [](const Game& game) { return game.isPlain(); }},
    {"quick", &Result::speed, [](const Game& game) { return game.isPlain(); }},
    {"ends", &Result::ending,
     [](const Game& game) { return game.isPlain() || game.kind == Game::Kind::Typo; }},
    {"count", &Result::count, [](const Game& game) { return game.isPlain(); }},
    {"cheat", &Result::search, [](const Game& game) { return game.kind == Game::Kind::Gap; }},
    {"typo", &Result::search, [](const Game& game) { return game.kind == Game::Kind::Typo; }},
    {"again", nullptr, [](const Game& game) { return game.kind == Game::Kind::Again; }},
});

// The last is a column only when it is asked for, since the others' readers count on their places.
std::span<const Rule> rulesFor(const Settings& settings) {
  return std::span(rules).first(rules.size() - (settings.talk.again ? 0 : 1));
}

// The first game of the commonest fault stands for them all.
Mark lostIn(const std::vector<const Result*>& failures, const Rule& rule) {
  std::map<Verdict, Count> games;
  for (const Result* failure : failures) {
    ++games[rule.verdictIn(*failure)];
  }
  const Result* example =
      *std::max_element(failures.begin(), failures.end(), [&](const Result* a, const Result* b) {
        return games[rule.verdictIn(*a)] < games[rule.verdictIn(*b)];
      });
  return {rule.name, Earned::No, example, rule.verdictIn(*example), std::ssize(failures)};
}

class Marking {
 public:
  Marking(const Scorecard& scorecard, Range range) : scorecard_(scorecard), range_(range) {
    for (const Result& result : scorecard.results) {
      if (result.game.kind == Game::Kind::Secret) {
        doubtfulEnding_ = endsInDoubt(result) ? &result : doubtfulEnding_;
        std::set<Number>& secrets = result.found() ? found_ : missed_;
        secrets.insert(result.secret);
        miscounts_ = miscounts_ || result.count != Verdict::Passed;
      }
    }
  }

  [[nodiscard]] Mark markBy(const Rule& rule) const {
    std::vector<const Result*> failures;
    const Result* firstDoubt = nullptr;
    bool hasPass = false;
    for (const Result& result : scorecard_.results) {
      const Verdict verdict = rule.verdictIn(result);
      if (!rule.restsOn(result.game) || verdict == Verdict::Unheard) {
        continue;
      }
      const Result* const doubt = doubtAbout(result, rule);
      if ((verdict == Verdict::Passed && doubt == nullptr) || isOldMiscount(result)) {
        hasPass = true;
      } else if (doubt != nullptr) {
        firstDoubt = firstDoubt == nullptr ? doubt : firstDoubt;
      } else if (!isExcused(result)) {
        failures.push_back(&result);
      }
    }
    if (!failures.empty()) {
      return lostIn(failures, rule);
    }
    if (found_.empty() || found_.size() < missed_.size()) {
      return {rule.name, Earned::No};
    }
    const bool isKnown = hasPass && firstDoubt == nullptr && !lacksGames(rule);
    return {rule.name, isKnown ? Earned::Yes : Earned::Unknown, firstDoubt};
  }

 private:
  // The game in which a reply that we made up may have caused this verdict, if there is one.
  [[nodiscard]] const Result* doubtAbout(const Result& result, const Rule& rule) const {
    const Verdict verdict = rule.verdictIn(result);
    if (verdict == Verdict::NoSecondRound) {  // its offer may want other words than the sheet's
      return result.isInDoubt ? &result : doubtfulEnding_;
    }
    const bool mayBeSpoiled = rule.part == &Result::ending || verdict == Verdict::NoCount;
    return mayBeSpoiled && endsInDoubt(result) ? &result : nullptr;
  }

  // Our n cannot lead back to the right guess, unless a new game may open with any number.
  [[nodiscard]] bool endsInDoubt(const Result& result) const {
    return result.isInDoubt && (result.ending != Verdict::AskedAgain || scorecard_.programIsRandom);
  }

  // A second round whose only fault can be the one that plain games have shown in its count.
  [[nodiscard]] bool isOldMiscount(const Result& result) const {
    return result.isSecondRound && result.found() && miscounts_;
  }

  // A search may have failed only for the fault that has already cost the mark for finding.
  [[nodiscard]] bool isExcused(const Result& result) const {
    if (result.game.isPlain() || result.found() || missed_.empty()) {
      return false;
    }
    const Game& game = result.game;
    if (game.kind == Game::Kind::Again) {
      return mayBeMissed(game.number) || mayBeMissed(game.secondSecret(range_));
    }
    return mayBeMissed(game.number) ||
           (game.kind == Game::Kind::Gap && mayBeMissed(game.number + 1)) ||
           cameDownToMissedNumber(result);
  }

  // A program that has lost one of a few numbers is sure of another too soon.
  [[nodiscard]] bool cameDownToMissedNumber(const Result& result) const {
    constexpr Count few = 4;
    const auto last = std::find_if(result.steps.rbegin(), result.steps.rend(),
                                   [](const Step& step) { return step.before.count > 0; });
    if (last == result.steps.rend() || last->before.span.size() > few) {
      return false;
    }
    const auto missed = missed_.lower_bound(last->before.span.low);
    return missed != missed_.end() && last->before.span.contains(*missed);
  }

  // In a sample, it may not have been played.
  [[nodiscard]] bool mayBeMissed(Number secret) const {
    return range_.contains(secret) && !found_.contains(secret);
  }

  // A mark for a search speaks for all its games, and the others for the searches that passed.
  [[nodiscard]] bool lacksGames(const Rule& rule) const {
    const auto firstUnplayed = scorecard_.games.begin() + std::ssize(scorecard_.results);
    return (rule.part == &Result::search || rule.part == nullptr) &&
           std::any_of(firstUnplayed, scorecard_.games.end(), rule.restsOn);
  }

  const Scorecard& scorecard_;
  Range range_;
  std::set<Number> found_;
  std::set<Number> missed_;
  bool miscounts_ = false;
  const Result* doubtfulEnding_ = nullptr;
};

}  // namespace

std::vector<std::string> markNames(const Settings& settings) {
  std::vector<std::string> names;
  for (const Rule& rule : rulesFor(settings)) {
    names.emplace_back(rule.name);
  }
  return names;
}

std::vector<Mark> marksFor(const Scorecard& scorecard, const Settings& settings) {
  const Marking marking(scorecard, settings.range);
  const Result* const misunderstood = misunderstoodGame(scorecard);
  std::vector<Mark> marks;
  for (const Rule& rule : rulesFor(settings)) {
    const bool isAsked =
        std::any_of(scorecard.games.begin(), scorecard.games.end(), rule.restsOn) &&
        (rule.part != &Result::count || !settings.talk.counts.empty());
    if (!isAsked) {
      marks.push_back({rule.name, Earned::NotAsked});
    } else if (misunderstood != nullptr) {
      marks.push_back({rule.name, Earned::Unknown, misunderstood});
    } else {
      marks.push_back(marking.markBy(rule));
    }
  }
  return marks;
}

const Result* misunderstoodGame(const Scorecard& scorecard) {
  const bool neverGuessed = scorecard.neverGuessed();
  for (const Result& result : scorecard.results) {
    const bool stoppedAtQuestion =
        result.game.isPlain() && result.stop.kind == Stop::Kind::Unanswered;
    const bool mayHaveMisread = result.stop.exitedWell() || !result.questionsMet.empty();
    if (stoppedAtQuestion || (neverGuessed && mayHaveMisread)) {
      return &result;
    }
  }
  return nullptr;
}

Standing standingWith(const std::vector<Mark>& marks) {
  Standing standing = Standing::Pass;
  for (const Mark& mark : marks) {
    if (mark.earned == Earned::No) {
      return Standing::Fail;
    }
    if (mark.earned == Earned::Unknown) {
      standing = Standing::Unclear;
    }
  }
  return standing;
}

}  // namespace guess::grade
