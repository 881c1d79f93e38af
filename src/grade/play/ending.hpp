// How a solver's process came to its end.
#pragma once

#include <string>

namespace guess::grade {

struct Exit {
  bool bySignal = false;
  int number = 0;           // the status, or the signal
  std::string description;  // "status 3" or "signal 11 (Segmentation fault)"
};

// What a solver was doing when its time ran out.
enum class Activity { Unknown, Waiting, Busy };

}  // namespace guess::grade
