// guess-grade: plays a solver against the hosts, and reports how it did.
#include <algorithm>
#include <cstddef>
#include <functional>
#include <iostream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "common/arguments.hpp"
#include "console/strings.hpp"
#include "grade/grading.hpp"
#include "grade/os/supervisor.hpp"
#include "grade/plan.hpp"
#include "grade/referee.hpp"
#include "grade/report.hpp"
#include "grade/settings.hpp"

namespace guess::grade {
namespace {

enum class Status { Passed = 0, Failed = 1, NotGraded = 2 };

// A count on stderr, if that is a terminal, which is wiped when the games are over.
class ProgressLine {
 public:
  explicit ProgressLine(std::size_t planned) : planned_(planned) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { draw(""); }

  void show(std::size_t game) const { draw(concat("game ", game, " of ", planned_)); }

 private:
  void draw(const std::string& text) const {
    if (visible_) {
      std::cerr << concat("\r", alignLeft(text, 24), "\r");
    }
  }

  std::size_t planned_;
  bool visible_ = stderrIsTerminal();
};

std::vector<Result> playWithProgress(const std::vector<Game>& plan, const Settings& settings,
                                     Supervisor& supervisor) {
  const ProgressLine line(plan.size());
  return playGames(plan, settings, supervisor, [&line](std::size_t game) { line.show(game); });
}

Status print(std::string_view text, Status status) {
  if (!(std::cout << text).flush()) {
    std::cerr << "guess-grade: output could not be written\n";
    return Status::NotGraded;
  }
  return status;
}

Status run(const Settings& settings, Supervisor& supervisor) {
  if (settings.help) {
    return print(helpText(), Status::Passed);
  }
  if (settings.version) {
    return print("guess-grade " GUESS_VERSION "\n", Status::Passed);
  }
  const std::vector<Game> plan = planGames(settings);
  const std::vector<Result> results = playWithProgress(plan, settings, supervisor);
  const bool passed = std::all_of(results.begin(), results.end(), std::mem_fn(&Result::passed));
  return print(report(results, plan.size(), settings), passed ? Status::Passed : Status::Failed);
}

}  // namespace
}  // namespace guess::grade

int main(int argc, char** argv) {
  using namespace guess::grade;
  try {
    const Settings settings = parseSettings(guess::argumentsAfterName(argc, argv));
    Supervisor supervisor;
    return static_cast<int>(run(settings, supervisor));
  } catch (const guess::UsageError& error) {
    std::cerr << "guess-grade: " << error.what() << "; see guess-grade --help\n";
  } catch (const std::system_error& error) {
    std::cerr << "guess-grade: " << error.what() << '\n';
  } catch (const Interrupted&) {
    Interrupted::obey();
  }
  return static_cast<int>(Status::NotGraded);
}
