// Finds where a bot's turn ends: at the end of a line.
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "console/line.hpp"
#include "console/strings.hpp"
#include "os/child.hpp"
#include "play/processes.hpp"
#include "play/program.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

class BotProcess final : public Program {
 public:
  explicit BotProcess(const Settings& settings)
      : child_({settings.command, settings.folder}, Connection::Pipes),
        timeout_(settings.timeout()) {}

  Output nextTurn(const CueReader& /*unused*/) override {
    while (true) {
      const std::size_t lineEnd = unread_.output.find('\n');
      const std::string line = unread_.output.substr(0, lineEnd);
      if (child_.age() >= timeout_) {
        return turnOf(line, stopAtTimeout(child_));
      }
      if (isOverlong(line)) {
        return turnOf(line, {Stop::Kind::Flooded});
      }
      if (lineEnd != std::string::npos || (child_.hasEndedOutput() && !line.empty())) {
        unread_.output.erase(0, line.size() + 1);
        return turnOf(line, {Stop::Kind::Waits});
      }
      if (!child_.hasExited()) {
        child_.readSome(unread_);
        unread_.errors = withoutMiddle(unread_.errors);
      } else if (const Exit exit = child_.stop(unread_); unread_.output.empty()) {
        return turnOf("", stopAt(exit));
      }
    }
  }

  void type(std::string_view line) override { child_.send(concat(line, "\n")); }
  void endInput() override { child_.endInput(); }

 private:
  [[nodiscard]] Output turnOf(std::string_view line, Stop stop) const {
    return {std::string(trimmed(line)), stop, unread_.errors};
  }

  Child child_;
  Duration timeout_;
  Printed unread_;
};

}  // namespace

std::unique_ptr<Program> startBot(const Settings& settings) {
  return std::make_unique<BotProcess>(settings);
}

}  // namespace guess::grade
