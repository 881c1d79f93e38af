// Finds where a talking program's turn ends: when it waits for input.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "console/strings.hpp"
#include "os/child.hpp"
#include "os/pseudo_terminal.hpp"
#include "play/processes.hpp"
#include "play/program.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostBytesInTurn = std::size_t{1} << 20;
constexpr Duration timeToBeginPrinting = 1ms;
constexpr Duration shortSilence = 20ms;
constexpr Duration silenceAfterQuestion = 500ms;
constexpr Duration longSilence = 2s;
// For a program that waits unseen to show it, by taking what was typed.
constexpr Duration timeToTakeInput = 500ms;

class TalkerProcess final : public Program {
 public:
  TalkerProcess(const Settings& settings, std::atomic<bool>& waitsUnseen)
      : child_({settings.command, settings.folder}, Connection::Terminal),
        timeout_(settings.timeout()),
        waitsUnseen_(waitsUnseen) {
    if (!child_.canBeSeenToWait()) {
      waitsUnseen_ = true;
    }
  }

  Output nextTurn(const CueReader& cueIn) override {
    Printed printed;
    const auto text = [&] {
      return printed.output.empty() ? afterLastKey_ : shownText(printed.output);
    };
    const Duration start = child_.age();
    Duration heardAt = start;
    while (printed.output.size() <= mostBytesInTurn) {
      const std::size_t sizeBefore = printed.output.size();
      child_.readSome(printed);
      if (child_.hasExited()) {
        const Exit exit = child_.stop(printed);
        return {text(), stopAt(exit)};
      }
      if (printed.output.empty() && child_.age() - start < timeToBeginPrinting) {
        continue;  // a look would only slow it down
      }
      const Waiting waiting = child_.lookForWait();
      child_.readRest(printed);  // it may have printed more just before it began to wait
      const Duration now = child_.age();
      if (printed.output.size() > sizeBefore) {
        heardAt = now;
      }

      const Duration silence = now - heardAt;
      endTrialIfInputIsTaken();
      if (waiting == Waiting::Surely) {
        return {text(), {Stop::Kind::Waits}};
      }
      const bool isSeenToWait = waiting == Waiting::Seemingly;
      const bool mayWait = isSeenToWait || (silence >= shortSilence && !child_.hasUnreadInput());
      const Cue cue = mayWait ? cueIn(text()) : Cue::Unknown;
      if (mayWait && (isSeenToWait ? believesSight(cue, silence) : believesSilence(cue, silence))) {
        return {text(), {Stop::Kind::Waits}};
      }
      if (now - start >= (isOnTrial_ ? timeToTakeInput : timeout_)) {
        return {text(), stopWhenTimeIsUp(cue)};
      }
    }
    return {shownText(withoutMiddle(printed.output)), {Stop::Kind::Flooded}};
  }

  void type(std::string_view line) override {
    afterLastKey_.clear();
    // A line editor takes one key at a time, and may draw its prompt again after each.
    while (!line.empty() && child_.takesSingleKeys()) {
      const std::size_t length = std::max<std::size_t>(lengthOfPrintable(line), 1);
      child_.send(line.substr(0, length));
      line.remove_prefix(length);
      const Output echo = nextTurn([](std::string_view) { return Cue::Guess; });
      afterLastKey_ = echo.text;
      if (!echo.stop.waits()) {
        break;
      }
    }
    child_.send(concat(line, enterKey));
  }

  void endInput() override {
    afterLastKey_.clear();
    child_.endInput();
  }

  double copiesPerCore() override {
    const Duration age = child_.age();
    return std::chrono::duration<double>(age) / std::max<Duration>(age - child_.timeAsleep(), 1ms);
  }

 private:
  void endTrialIfInputIsTaken() {
    if (isOnTrial_ && !child_.hasUnreadInput()) {
      isOnTrial_ = false;
      waitsUnseen_ = true;
    }
  }

  // A wrapper such as tee can look like a reader while the program behind it sleeps. So words that
  // call for no reply are watched for a while. Java and Node get no trust either: Java's own
  // threads sleep on timers as a student's would, and Node polls as ssh does for a distant program.
  [[nodiscard]] bool believesSight(Cue cue, Duration silence) const {
    return cue != Cue::Unknown || silence >= std::min(longSilence, timeout_ / 2);
  }

  [[nodiscard]] bool believesSilence(Cue cue, Duration silence) const {
    switch (cue) {
      case Cue::Guess:
        return waitsUnseen_;
      case Cue::Accusation:
      case Cue::Question:
        return waitsUnseen_ && silence >= silenceAfterQuestion;
      case Cue::Farewell:
        return waitsUnseen_ && silence >= longSilence;
      case Cue::Unknown:
        break;
    }
    return false;  // there is nothing to type, so it may as well have all its time
  }

  // It may have been waiting unseen. If there is something to type, that will tell.
  Stop stopWhenTimeIsUp(Cue cue) {
    Stop stop = stopAtTimeout(child_);
    stop.ignoredInput = child_.hasUnreadInput();
    const bool mayAskSomethingElse = waitsUnseen_ && stop.kind == Stop::Kind::Idle;
    const bool hasReply = cue != Cue::Unknown && cue != Cue::Accusation;
    if (stop.ignoredInput || (!hasReply && !mayAskSomethingElse)) {
      return stop;
    }
    isOnTrial_ = true;
    return {Stop::Kind::Waits};
  }

  Child child_;
  Duration timeout_;
  std::atomic<bool>& waitsUnseen_;
  bool isOnTrial_ = false;    // its last turn was taken for a wait only because its time was up
  std::string afterLastKey_;  // if Enter brings nothing more, this is the turn
};

}  // namespace

std::unique_ptr<Program> startTalker(const Settings& settings, std::atomic<bool>& waitsUnseen) {
  return std::make_unique<TalkerProcess>(settings, waitsUnseen);
}

}  // namespace guess::grade
