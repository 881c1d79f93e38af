// Why a command does not start. The system says "No such file or directory" for many causes.
#pragma once

#include <stdexcept>
#include <string>

namespace guess::grade {

// The solver's command cannot be started, and the message says why.
struct StartFailure : std::runtime_error {
  // `error` is the errno that the system gave.
  StartFailure(const std::string& program, int error);
};

// What is wrong with the #! line of this program. Empty if nothing is, or if it is no script.
[[nodiscard]] std::string faultOfScript(const std::string& program);

}  // namespace guess::grade
