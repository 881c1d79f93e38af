#include "console/standard_streams.hpp"

#include <csignal>
#include <iostream>

#include "console/terminal.hpp"

namespace guess {

StandardStreams::StandardStreams() : console_{std::cin, std::cout, std::cerr, setUpTerminal()} {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);  // the game flushes each prompt itself
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is a failed write like any other
#endif
}

StandardStreams::~StandardStreams() {
  // The stream reads ahead. Seeking to where it stands hands the unused part back.
  std::cin.clear();
  std::cin.seekg(std::cin.tellg());
}

}  // namespace guess
