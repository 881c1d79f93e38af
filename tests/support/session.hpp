// The whole program run in memory, and what must hold for any arguments and input.
#pragma once

#include <sstream>
#include <string>
#include <string_view>

#include "cli/program.hpp"
#include "support/text.hpp"

namespace guess::testing {

struct Session {
  ExitStatus status{};
  std::string out;
  std::string err;
};

inline Session play(const Words& arguments, const std::string& input, Terminal terminal = {}) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const ExitStatus status = runProgram(arguments, {in, out, err, terminal}, 0);
  return {status, out.str(), err.str()};
}

// Whether a piped session wrote plain text and ended in a status that its output explains.
inline bool endedAsDocumented(const Session& session) {
  constexpr std::string_view termination = "Program terminating. Invalid input received.\n";
  const std::string both = session.out + session.err;
  if (!isPlainLines(session.out) || !isPlainLines(session.err)) {
    return false;
  }
  switch (session.status) {
    case ExitStatus::Finished:
      return !session.out.empty() && !session.out.ends_with(termination);
    case ExitStatus::InvalidInput:
      return contains(session.err, "guess: expected") &&
             (session.out.ends_with(termination) || session.err.ends_with(termination));
    case ExitStatus::BadCommandLine:
      return session.out.empty() && linesOf(session.err).size() == 1 &&
             contains(session.err, "--help");
    case ExitStatus::Cheating:
      return contains(both, "cheating");
    case ExitStatus::NotFound:
      return contains(both, "The number was") || contains(session.err, "Input ended");
    default:
      return false;
  }
}

}  // namespace guess::testing
