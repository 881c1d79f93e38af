#include "grade/os/process_table.hpp"

#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

#include "console/typed.hpp"

namespace guess::grade {
namespace {

// `stat` reads "ID (NAME) STATE PARENT GROUP ...": see man 5 proc. The name may hold anything.
ProcessFacts factsIn(const std::string& stat, pid_t id) {
  std::istringstream fields(stat.substr(stat.rfind(')') + 1));
  ProcessFacts facts{.id = id};
  char state = 0;
  fields >> state >> facts.parent >> facts.group;
  facts.isRunnable = state == 'R';

  for (int field = 6; field <= 13; ++field) {
    std::string unused;
    fields >> unused;
  }
  long ticks = 0;
  for (int field = 14; field <= 17; ++field) {  // user and system time: its own, and its children's
    long part = 0;
    fields >> part;
    ticks += part;
  }
  facts.processorTime = std::chrono::milliseconds(ticks * 1000 / sysconf(_SC_CLK_TCK));
  return facts;
}

}  // namespace

std::vector<ProcessFacts> listProcesses() {
  std::vector<ProcessFacts> processes;
  std::error_code noSuchFolder;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", noSuchFolder)) {
    const std::optional<pid_t> id = parseInteger<pid_t>(entry.path().filename().string());
    if (!id) {
      continue;
    }
    std::ifstream file(entry.path() / "stat");
    std::string stat;
    if (std::getline(file, stat, '\0')) {  // the process may have ended meanwhile
      processes.push_back(factsIn(stat, *id));
    }
  }
  return processes;
}

}  // namespace guess::grade
