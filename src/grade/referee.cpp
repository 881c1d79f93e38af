#include "grade/referee.hpp"

#include <iterator>
#include <string>
#include <string_view>
#include <utility>

#include "common/protocol.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"

namespace guess::grade {
namespace {

// More than a report can show.
constexpr Count turnsKeptAtEachEnd = 24;

}  // namespace

Referee::Referee(Game game, const Settings& settings)
    : game_(game),
      range_(settings.range),
      tries_(settings.tries()),
      random_(randomFor(game, settings)),
      host_(hostFor(game, settings, random_)) {}

std::string Referee::hear(std::string_view bytes) {
  std::string replies;
  for (const char byte : bytes) {
    if (found_) {
      hearAfterwards(byte);
    } else if (decided()) {
      break;
    } else if (byte == '\n') {
      replies += answerLine();
    } else if (isOverlong(line_ += byte)) {
      decide(Verdict::LineTooLong, line_);
    }
  }
  return replies;
}

std::string Referee::hearEnd() { return line_.empty() ? "" : hear("\n"); }

void Referee::seeExit(const Exit& exit) {
  if (!found_) {
    decide(exit.bySignal ? Verdict::CrashedEarly : Verdict::ExitedEarly, exit.description);
  } else if (exit.number != 0) {
    decide(exit.bySignal ? Verdict::CrashedAfter : Verdict::BadStatusAfter, exit.description);
  } else {
    decide(Verdict::Passed);
  }
}

void Referee::seeTimeout() {
  decide(found_ ? Verdict::NeverExited : Verdict::NoGuessInTime, trimmed(line_));
}

Result Referee::result(std::string endOfStderr) {
  story_.secret = host_->reveal();
  story_.endOfStderr = std::move(endOfStderr);
  return {game_, verdict_.value(), guesses_, story_};
}

// A failing line gets no reply, so the solver stops where it went wrong.
std::string Referee::answerLine() {
  const std::string line(trimmed(line_));
  line_.clear();
  if (line.empty()) {
    return "";
  }
  const auto guess = parseInteger<Number>(line);
  if (!guess || !range_.contains(*guess)) {
    decide(isInteger(line) ? Verdict::OutOfRange : Verdict::NotANumber, line);
    return "";
  }
  const Hint hint = host_->answer(*guess);
  story_.turns.push_back({++guesses_, *guess, hint});
  if (std::ssize(story_.turns) > 2 * turnsKeptAtEachEnd) {
    story_.turns.erase(story_.turns.begin() + turnsKeptAtEachEnd);
  }
  found_ = hint == Hint::Correct;
  if (!found_ && guesses_ == tries_) {
    decide(Verdict::OutOfTries);
    return "";
  }
  return concat(protocolWord(hint), "\n");
}

// The verdict comes with the first byte, and the quotation grows to the end of its line.
void Referee::hearAfterwards(char byte) {
  if (std::string_view(" \t\n\v\f\r").find(byte) == std::string_view::npos) {
    decide(Verdict::OutputAfter);
  }
  std::string& quoted = story_.culprit;
  if (verdict_ == Verdict::OutputAfter && !quoted.ends_with('\n') && quoted.size() < lineLimit) {
    quoted += byte;
  }
}

void Referee::decide(Verdict verdict, std::string_view culprit) {
  if (!decided()) {
    verdict_ = verdict;
    story_.culprit = culprit;
  }
}

}  // namespace guess::grade
