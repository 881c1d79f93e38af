#include "grade/play/referee.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "grade/plan/plan.hpp"

namespace guess::grade {
namespace {

// A solver with tries to burn could make millions of guesses, so a game loses its middle.
constexpr Count firstTurnsKept = 2000;
constexpr Count lastTurnsKept = 24;
constexpr std::size_t mostAnswersKept = 500;
// Enough for a search of 1 to 100 that counts up.
constexpr Count mostExtraTurns = 100;

// For a move that stands in the place of a guess.
Verdict faultOf(const Move& move) {
  if (is<LineTooLong>(move)) {
    return Verdict::LineTooLong;
  }
  if (is<Accusation>(move)) {
    return Verdict::FalseAccusation;
  }
  if (is<Exited>(move)) {
    return Verdict::ExitedEarly;
  }
  if (is<Crashed>(move)) {
    return Verdict::CrashedEarly;
  }
  return is<Timeout>(move) ? Verdict::NoGuessInTime : Verdict::NotANumber;
}

}  // namespace

Referee::Referee(const Game& game, const Settings& settings)
    : game_(game),
      settings_(settings),
      random_(randomFor(game, settings)),
      host_(hostFor(game, settings, random_)) {}

Response Referee::judge(const Move& move) {
  if (is<Question>(move) && story_.answers.size() < mostAnswersKept) {
    story_.answers.push_back({guesses_, std::get<Question>(move)});
  }
  const Response response = story_.extra ? judgeExtra(move) : judgeScored(move);
  if (std::holds_alternative<Hint>(response)) {
    story_.untold.erase(guesses_);
  }
  return response;
}

std::optional<Hint> Referee::playOn() {
  if (verdict_ != Verdict::OutOfTries) {
    return std::nullopt;
  }
  story_.extra = ExtraTurns();
  story_.untold.erase(guesses_);
  return story_.turns.back().hint;
}

Result Referee::result() {
  const Count extraGuesses = story_.extra ? std::ssize(story_.extra->turns) : 0;
  return {game_, verdict_.value(), guesses_ - extraGuesses, host_->reveal(), story_, forgiven_};
}

Response Referee::judgeScored(const Move& move) {
  const Response response = farewell_ ? farewell_->judge(move) : judgeSearch(move);
  if (const auto* verdict = std::get_if<Verdict>(&response)) {
    verdict_ = *verdict;
    story_.lastMove = farewell_ ? farewell_->culprit() : move;
  }
  return response;
}

Response Referee::judgeSearch(const Move& move) {
  if (is<Question>(move)) {
    return Action::Listen;
  }
  const std::optional<Guess> unanswered = std::exchange(owedReplyTo_, std::nullopt);
  if (unanswered && is<Wait>(move)) {
    return replyTo(*unanswered);
  }
  if (hasCheated_) {
    return is<Accusation>(move) ? Verdict::Passed : Verdict::MissedCheating;
  }
  if (const auto* guess = std::get_if<Guess>(&move)) {
    return judgeGuess(*guess);
  }
  return faultOf(move);
}

Response Referee::judgeGuess(const Guess& guess) {
  if (!isPlayable(guess)) {
    return Verdict::OutOfRange;
  }
  const Hint hint = hintTo(*guess.number);
  if (hint == Hint::Correct && game_.kind == Game::Kind::Cheating) {
    hasCheated_ = true;
    keepTurn(*guess.number, game_.denial());
    return game_.denial();
  }
  keepTurn(*guess.number, hint);
  if (game_.kind == Game::Kind::Typo && guesses_ == 1) {
    owedReplyTo_ = guess;
    return Action::Mistype;
  }
  return replyTo(guess);
}

// To the guess of the latest turn.
Response Referee::replyTo(const Guess& guess) {
  const Hint hint = story_.turns.back().hint;
  if (hint == Hint::Correct) {
    return admitRightGuess(guess);
  }
  if (guesses_ == settings_.triesIn(game_)) {
    return Verdict::OutOfTries;
  }
  return hint;
}

Response Referee::admitRightGuess(const Guess& guess) {
  Farewell::Terms terms{.secret = guess.number.value()};
  // Sheets differ on whether a typo counts.
  if (settings_.talk.count && game_.kind != Game::Kind::Typo) {
    terms.countOwed = guesses_;
  }
  // A statement takes no reply, so ours would go to the next question: "Play again?"
  terms.isReplyHeldBack = guess.isInNewWords && !settings_.talk.answers.empty();
  farewell_.emplace(terms);
  if (terms.isReplyHeldBack) {
    return Action::HoldBack;
  }
  return Hint::Correct;
}

Response Referee::judgeExtra(const Move& move) {
  if (is<Question>(move)) {
    return Action::Listen;
  }
  ExtraTurns& extra = story_.extra.value();
  extra.lastMove = move;
  const auto* guess = std::get_if<Guess>(&move);
  if (guess == nullptr || !isPlayable(*guess)) {
    extra.end = ExtraTurns::End::OtherMove;
    return Verdict::OutOfTries;
  }
  const bool repeats = isRepeat(*guess->number);
  const Hint hint = hintTo(*guess->number);
  keepTurn(*guess->number, hint);
  if (hint == Hint::Correct) {
    extra.end = ExtraTurns::End::Found;
  } else if (repeats) {
    extra.end = ExtraTurns::End::Repeated;
  } else if (std::ssize(extra.turns) < mostExtraTurns) {
    return hint;
  }
  return Verdict::OutOfTries;
}

// A person would answer a guess outside the range, and with --tries it only uses one up.
bool Referee::isPlayable(const Guess& guess) const {
  const bool mayStray = settings_.solverTalks() && settings_.givenTries;
  return guess.number && (mayStray || settings_.range.contains(*guess.number));
}

Hint Referee::hintTo(Number guess) {
  if (settings_.range.contains(guess)) {
    return host_->answer(guess);
  }
  forgiven_.strayGuess = forgiven_.strayGuess.value_or(guess);
  return guess < settings_.range.low ? Hint::Higher : Hint::Lower;
}

// With lies, a solver may well ask until one hint has a majority.
bool Referee::isRepeat(Number guess) const {
  const std::vector<Turn> turns = story_.allTurns();
  const Count times = std::count_if(turns.begin(), turns.end(), [&](const Turn& turn) {
    return turn.guess == guess && !story_.untold.contains(turn.ordinal);
  });
  return times > 2 * Count{settings_.lies};
}

void Referee::keepTurn(Number guess, Hint hint) {
  ++guesses_;
  story_.untold.insert(guesses_);
  std::vector<Turn>& turns = story_.extra ? story_.extra->turns : story_.turns;
  turns.push_back({guesses_, guess, hint});
  if (std::ssize(turns) > firstTurnsKept + lastTurnsKept) {
    turns.erase(turns.begin() + firstTurnsKept);
  }
}

}  // namespace guess::grade
