#include "judge/marks.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "guess/range.hpp"
#include "judge/accusation_doubt.hpp"
#include "judge/count_doubt.hpp"
#include "judge/prompt_doubts.hpp"
#include "options/game.hpp"
#include "options/talk.hpp"

namespace guess::grade {
namespace {

// A mark is the verdict on one part of some of the games.
struct Rule {
  std::string_view name;
  Verdict Result::*part;  // or null, for the whole game
  bool (*restsOn)(const Game&);
  bool (*isAskedBy)(const Talk&) = [](const Talk& /*unused*/) { return true; };
  Count leastGames = 1;

  [[nodiscard]] Verdict verdictIn(const Result& result) const {
    return part == nullptr ? result.verdict() : result.*part;
  }
};

constexpr auto rules = std::to_array<Rule>({
    {"finds", &Result::search, [](const Game& game) { return game.isPlain(); }},
    {"quick", &Result::speed, [](const Game& game) { return game.isPlain(); }},
    {"ends", &Result::ending,
     [](const Game& game) { return game.isPlain() || game.kind == Game::Kind::Typo; }},
    {"count", &Result::count, [](const Game& game) { return game.isPlain(); },
     [](const Talk& talk) { return !talk.counts.empty(); }},
    {"cheat", &Result::search, [](const Game& game) { return game.kind == Game::Kind::Gap; },
     [](const Talk& talk) { return !talk.accusations.empty(); }},
    {"typo", &Result::search, [](const Game& game) { return game.kind == Game::Kind::Typo; },
     [](const Talk& talk) { return talk.typo.has_value(); }, 2},
    {"again", nullptr, [](const Game& game) { return game.kind == Game::Kind::Again; },
     [](const Talk& talk) { return talk.again.has_value(); }, 2},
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
  return {rule.name, Earned::No, example, rule.verdictIn(*example), failures};
}

// A program may miss the secrets of both games with a typo, and still show that it copes:
//     Is it 25? x
//     Is it 25?
bool copedWithTypo(const Result& result) {
  const auto typo = std::find_if(result.steps.begin(), result.steps.end(),
                                 [](const Step& step) { return step.hadTypo(); });
  if (typo == result.steps.end()) {
    return false;
  }
  const auto next = std::next(typo);
  return next != result.steps.end() &&
         (typo->hintWasGiven() || next->move.guess == typo->move.guess);
}

bool isMiscount(Verdict verdict) {
  return verdict == Verdict::NoCount || verdict == Verdict::WrongCount ||
         verdict == Verdict::AmbiguousCount;
}

void addDoubts(std::vector<Doubt>& doubts, const std::vector<Doubt>& more) {
  for (const Doubt& doubt : more) {
    addDoubt(doubts, doubt);
  }
}

class Marking {
 public:
  Marking(const Scorecard& scorecard, const Settings& settings)
      : scorecard_(scorecard),
        settings_(settings),
        mayCountInOtherWords_(mayCountInOtherWords(scorecard)) {
    if (std::any_of(scorecard.results.begin(), scorecard.results.end(), [](const Result& result) {
          return result.search == Verdict::MissedCheating;
        })) {
      usualLines_ = usualLinesIn(scorecard, settings.talk);
    }
    for (const Result& result : scorecard.results) {
      if (result.game.kind == Game::Kind::Secret) {
        std::set<Number>& secrets = result.found() ? found_ : missed_;
        secrets.insert(result.secret);
        miscounts_ = miscounts_ || result.count != Verdict::Passed;
      }
    }
  }

  [[nodiscard]] Mark markBy(const Rule& rule) const {
    // A program that always guesses 50 is quick, ends well and counts right in the one game that it
    // wins. It has earned none of those marks.
    if (scorecard_.foundUnderHalf() && rule.name != rules.front().name) {
      return {rule.name, Earned::No};
    }
    std::vector<const Result*> failures;
    std::vector<Doubt> doubts;
    std::vector<Doubt> excusedDoubts;  // they matter only if no other game shows the mark
    bool hasPass = false;
    bool hasUncheckedExcuse = false;
    for (const Result& result : scorecard_.results) {
      const Verdict verdict = rule.verdictIn(result);
      const bool lacksCount = rule.part == &Result::count && !result.countSeen;
      if (!rule.restsOn(result.game) || verdict == Verdict::Unheard || lacksCount) {
        continue;
      }
      const std::vector<Doubt> doubtsOfGame = doubtsAbout(result, rule);
      if (verdict != Verdict::Passed && isExcused(result)) {
        hasUncheckedExcuse = hasUncheckedExcuse || !needsMissedSecret(result);
        hasPass = hasPass || copedWithTypo(result);
        addDoubts(excusedDoubts, doubtsOfGame);
      } else if (!doubtsOfGame.empty()) {
        addDoubts(doubts, doubtsOfGame);
      } else if (verdict == Verdict::Passed || isOldMiscount(result)) {
        hasPass = true;
      } else {
        failures.push_back(&result);
      }
    }
    if (!failures.empty()) {
      return lostIn(failures, rule);
    }
    if (!hasPass) {
      addDoubts(doubts, excusedDoubts);
      addDoubts(doubts, doubtsAboutMissedSecrets());
    }
    const bool isKnown = hasPass && doubts.empty() && !hasUncheckedExcuse && !lacksGames(rule);
    return {.name = rule.name, .earned = isKnown ? Earned::Yes : Earned::Unknown, .doubts = doubts};
  }

 private:
  [[nodiscard]] std::vector<Doubt> doubtsAbout(const Result& result, const Rule& rule) const {
    if (settings_.own.isStrict) {
      return {};
    }
    const Verdict verdict = rule.verdictIn(result);
    std::vector<Doubt> doubts;
    if (rule.part == &Result::ending) {
      addDoubt(doubts, doubtAboutEnding(result, scorecard_));
    } else if (verdict != Verdict::Passed) {
      addDoubt(doubts, doubtAboutSearch(result, settings_));
      addDoubt(doubts, doubtAboutAccusation(result, usualLines_));
    }
    if (verdict == Verdict::NoCount || (isMiscount(verdict) && result.mayHaveAskedLastNumber())) {
      addDoubt(doubts, doubtAboutMissingCount(result, scorecard_));
    }
    if (isMiscount(verdict) && mayCountInOtherWords_) {
      addDoubt(doubts, doubtAboutCount(result, settings_.talk));
    }
    return doubts;
  }

  // With `low = guess`, only the secret 1 comes down to a last number. If that is stated in unknown
  // words, 1 seems to be missed too, and then no gap is left that could show the mark.
  [[nodiscard]] std::vector<Doubt> doubtsAboutMissedSecrets() const {
    std::vector<Doubt> doubts;
    for (const Result& result : scorecard_.results) {
      if (result.game.kind == Game::Kind::Secret && !result.found() && !settings_.own.isStrict) {
        addDoubt(doubts, doubtAboutMissedSecret(result, settings_.talk));
      }
    }
    return doubts;
  }

  // A counter that starts at 1 is wrong in the second round too. That has cost the mark for the
  // count already, and says nothing about playing again.
  [[nodiscard]] bool isOldMiscount(const Result& result) const {
    return result.isSecondRound && result.found() && miscounts_;
  }

  // The secrets that a game with a gap, a typo or two rounds depends on.
  [[nodiscard]] std::vector<Number> secretsBehind(const Game& game) const {
    if (game.kind == Game::Kind::Again) {
      return {game.number, game.secondSecret(settings_.range)};
    }
    if (game.kind == Game::Kind::Gap) {
      return {game.number, game.number + 1};
    }
    return {game.number};
  }

  // One fault costs one mark. With `while (low < high)`, a program never finds 7, and so it also
  // fails the gaps 6.5 and 7.5, and a game with the secret 7 and a typo. Those games are left out.
  [[nodiscard]] bool needsMissedSecret(const Result& result) const {
    const std::vector<Number> secrets = secretsBehind(result.game);
    return std::any_of(secrets.begin(), secrets.end(),
                       [this](Number secret) { return missed_.contains(secret); }) ||
           (result.game.kind != Game::Kind::Again && cameDownToMissedNumber(result));
  }

  // In a sample, the game's secret may not have been played. It may be one of those that the
  // program misses, so the game costs no mark. But it may not be, so the mark is not earned either.
  [[nodiscard]] bool isExcused(const Result& result) const {
    if (result.game.isPlain() || result.found() || missed_.empty()) {
      return false;
    }
    const std::vector<Number> secrets = secretsBehind(result.game);
    return needsMissedSecret(result) ||
           std::any_of(secrets.begin(), secrets.end(), [this](Number secret) {
             return settings_.range.contains(secret) && !found_.contains(secret);
           });
  }

  // A missed number can spoil a gap that is not next to it. With `high = guess - 2`, or with a
  // range that stops at 99, a program that is down to its last few numbers is sure of one too soon:
  //     Is it 98? l
  //     Your number is 99.
  // Further up the search, too many gaps would be excused.
  [[nodiscard]] bool cameDownToMissedNumber(const Result& result) const {
    constexpr Count few = 3;  // a guess, and a number on each side of it
    const auto last = std::find_if(result.steps.rbegin(), result.steps.rend(),
                                   [](const Step& step) { return step.before.count > 0; });
    if (last == result.steps.rend() || last->before.span.size() > few) {
      return false;
    }
    const auto missed = missed_.lower_bound(last->before.span.low);
    return missed != missed_.end() && last->before.span.contains(*missed);
  }

  // Grading stops after three stuck games. Then nothing is known of the secrets or gaps that are
  // left. But how it ends and counts is known from the searches that passed. And a small sample may
  // have room for only one of two games that each show half of a mark.
  [[nodiscard]] bool lacksGames(const Rule& rule) const {
    const std::vector<Game>& games = scorecard_.games;
    if (scorecard_.sampled &&
        std::count_if(games.begin(), games.end(), rule.restsOn) < rule.leastGames) {
      return true;
    }
    const auto firstUnplayed = scorecard_.games.begin() + std::ssize(scorecard_.results);
    return (rule.part == &Result::search || rule.part == nullptr) &&
           std::any_of(firstUnplayed, scorecard_.games.end(), rule.restsOn);
  }

  const Scorecard& scorecard_;
  const Settings& settings_;
  bool mayCountInOtherWords_;
  std::set<Number> found_;
  std::set<Number> missed_;
  bool miscounts_ = false;
  std::string usualLines_;
};

}  // namespace

std::vector<std::string> markNames(const Settings& settings) {
  std::vector<std::string> names;
  for (const Rule& rule : rulesFor(settings)) {
    names.emplace_back(rule.name);
  }
  return names;
}

std::vector<std::string> marksAskedBy(const Talk& talk) {
  std::vector<std::string> names;
  for (const Rule& rule : rules) {
    if (rule.isAskedBy(talk)) {
      names.emplace_back(rule.name);
    }
  }
  return names;
}

std::vector<Mark> marksFor(const Scorecard& scorecard, const Settings& settings) {
  const Marking marking(scorecard, settings);
  std::vector<Doubt> doubts;
  if (!settings.own.isStrict) {
    doubts = doubtsAboutProgram(scorecard, settings);
  }
  std::vector<Mark> marks;
  for (const Rule& rule : rulesFor(settings)) {
    const bool isLeftOut =
        !settings.chosenGames.empty() &&
        std::none_of(scorecard.games.begin(), scorecard.games.end(), rule.restsOn);
    if (!rule.isAskedBy(settings.talk) || isLeftOut) {
      marks.push_back({rule.name, Earned::NotAsked});
    } else if (!doubts.empty()) {
      // The mark's own doubts go with those, or --strict would end them unseen.
      marks.push_back({.name = rule.name, .earned = Earned::Unknown, .doubts = doubts});
      addDoubts(marks.back().doubts, marking.markBy(rule).doubts);
    } else {
      marks.push_back(marking.markBy(rule));
    }
  }
  return marks;
}

std::vector<Doubt> doubtsIn(const std::vector<Mark>& marks) {
  std::vector<Doubt> doubts;
  for (const Mark& mark : marks) {
    addDoubts(doubts, mark.doubts);
  }
  return doubts;
}

std::string nameOf(Standing standing) {
  constexpr std::array names{"PASS", "FAIL", "UNCLEAR", "ERROR"};  // in the order of the enum
  return names.at(static_cast<std::size_t>(standing));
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
