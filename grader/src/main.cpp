// guess-grade: plays a program against the hosts, and reports how it did.
#include <clocale>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "class/class.hpp"
#include "common/arguments.hpp"
#include "console/strings.hpp"
#include "console/terminal.hpp"
#include "exit_status.hpp"
#include "judge/grade.hpp"
#include "judge/marks.hpp"
#include "judge/play_plan.hpp"
#include "options/settings.hpp"
#include "os/launch.hpp"
#include "os/signals.hpp"
#include "report/csv.hpp"
#include "report/report.hpp"

namespace guess::grade {
namespace {

void complain(const auto&... parts) {
  const Terminal terminal{.showsErrors = stderrIsTerminal()};
  std::cerr << terminal.fitMessage(concat("guess-grade: ", parts..., "\n"));
}

Status print(std::string_view text, Status status) {
  if (!(std::cout << text).flush()) {
    complain("output could not be written");
    return Status::NotGraded;
  }
  return status;
}

// With --csv there is still a row, so that the program does not drop off the list.
Status giveUp(std::string_view cause, const Settings& settings) {
  return print(settings.csv ? csvErrorRow(cause, unplayedScorecard(settings), settings) : "",
               Status::NotGraded);
}

Status gradeAndPrint(const Settings& settings) {
  try {
    takeOverSignals();
    const Grade grade = gradeOf(settings);
    return print(settings.csv ? csvRow(grade) : report(grade),
                 grade.standing == Standing::Pass ? Status::Passed : Status::Failed);
  } catch (const StartFailure& failure) {
    complain(failure.what());
    return giveUp("could not be started", settings);
  } catch (const std::system_error& error) {
    complain("this machine has no room for a game: ", error.what());
    return giveUp("a fault of the grader and not of the solver", settings);
  }
}

Status gradeClassAndPrint(const Settings& settings) {
  std::setlocale(LC_CTYPE, "C.UTF-8");  // names must be readable, also where no locale is set
  try {
    takeOverSignals();
    return print("", gradeClass(settings, std::cout));
  } catch (const std::runtime_error& error) {
    complain(error.what());
    return Status::NotGraded;
  }
}

Status run(const Settings& settings) {
  if (settings.help) {
    return print(helpText(), Status::Passed);
  }
  if (settings.version) {
    return print("guess-grade " GUESS_VERSION "\n", Status::Passed);
  }
  return settings.submissions.empty() ? gradeAndPrint(settings) : gradeClassAndPrint(settings);
}

}  // namespace
}  // namespace guess::grade

int main(int argc, char** argv) {
  using namespace guess::grade;
  std::setlocale(LC_CTYPE, "");  // which tells what characters the report may show
  setenv("LANG", "C.UTF-8", 0);  // where no locale is set, Java would read and print only ASCII
  try {
    Settings settings = parseSettings(guess::argumentsAfterName(argc, argv));
    settings.graderName = argv[0];  // it is there, or the command line would have been refused
    return static_cast<int>(run(settings));
  } catch (const guess::UsageError& error) {
    complain(error.what(), "; see guess-grade --help");
    return static_cast<int>(Status::NotGraded);
  }
}
