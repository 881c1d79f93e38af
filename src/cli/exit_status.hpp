// How the program ends. Graders depend on these numbers.
#pragma once

namespace guess {

enum class ExitStatus {
  Finished = 0,
  InvalidInput = 1,
  BadCommandLine = 2,
  Cheating = 3,
  NotFound = 4,
  OutputFailed = 5,
};

}  // namespace guess
