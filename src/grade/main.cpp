// guess-grade: plays a solver against the hosts, and reports how it did.
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "common/arguments.hpp"
#include "grade/grading.hpp"
#include "grade/os/supervisor.hpp"
#include "grade/report/csv.hpp"
#include "grade/report/report.hpp"
#include "grade/scorecard.hpp"
#include "grade/settings.hpp"

namespace guess::grade {
namespace {

enum class Status { Passed = 0, Failed = 1, NotGraded = 2 };

Status print(std::string_view text, Status status) {
  if (!(std::cout << text).flush()) {
    std::cerr << "guess-grade: output could not be written\n";
    return Status::NotGraded;
  }
  return status;
}

Status gradeAndPrint(const Settings& settings, Supervisor& supervisor) {
  try {
    const Scorecard scorecard = gradeSolver(settings, supervisor);
    const std::string text =
        settings.csv ? csvRow(scorecard, settings) : report(scorecard, settings);
    return print(text, scorecard.failed() == 0 ? Status::Passed : Status::Failed);
  } catch (const std::runtime_error& notStarted) {
    std::cerr << "guess-grade: " << notStarted.what() << '\n';
    return print(settings.csv ? csvErrorRow(settings) : "", Status::NotGraded);
  }
}

Status run(const Settings& settings, Supervisor& supervisor) {
  if (settings.help) {
    return print(helpText(), Status::Passed);
  }
  if (settings.version) {
    return print("guess-grade " GUESS_VERSION "\n", Status::Passed);
  }
  return gradeAndPrint(settings, supervisor);
}

}  // namespace
}  // namespace guess::grade

int main(int argc, char** argv) {
  using namespace guess::grade;
  try {
    Settings settings = parseSettings(guess::argumentsAfterName(argc, argv));
    settings.graderName = argv[0];  // it is there, or the command line would have been refused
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
