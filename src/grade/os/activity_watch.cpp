#include "grade/os/activity_watch.hpp"

#include <chrono>

#include "grade/os/process_table.hpp"

namespace guess::grade {
namespace {

// Linux counts processor time in steps of 10 ms.
constexpr std::chrono::milliseconds shortestWatch{30};

}  // namespace

Activity ActivityWatch::activity() const {
  const Reading end = read();
  const auto watched = end.time - start_.time;
  if (!end.isKnown || watched < shortestWatch) {
    return Activity::Unknown;
  }
  // On a crowded machine a busy solver gets little processor time, but it always asks for more.
  const bool keptAsking = start_.isRunnable && end.isRunnable;
  const bool usedMuch = end.processorTime - start_.processorTime >= watched / 10;
  return keptAsking || usedMuch ? Activity::Busy : Activity::Waiting;
}

ActivityWatch::Reading ActivityWatch::read() const {
  Reading reading{.time = std::chrono::steady_clock::now()};
  for (const ProcessFacts& process : listProcesses()) {
    if (process.group == group_) {
      reading.isKnown = true;
      reading.isRunnable = reading.isRunnable || process.isRunnable;
      reading.processorTime += process.processorTime;
    }
  }
  return reading;
}

}  // namespace guess::grade
