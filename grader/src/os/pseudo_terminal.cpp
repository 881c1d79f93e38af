#include "os/pseudo_terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>

namespace guess::grade {
namespace {

void setUp(const Descriptor& programSide) {
  termios modes{};
  checked(tcgetattr(programSide.number(), &modes));
  modes.c_lflag &= ~tcflag_t{ECHO};
  checked(tcsetattr(programSide.number(), TCSANOW, &modes));

  winsize size{};
  size.ws_row = 24;
  size.ws_col = 80;
  checked(ioctl(programSide.number(), TIOCSWINSZ, &size));
}

}  // namespace

PseudoTerminal makePseudoTerminal() {
  const Descriptor personSide(checked(posix_openpt(O_RDWR | O_NOCTTY)));
  checked(grantpt(personSide.number()));
  checked(unlockpt(personSide.number()));
  const std::string path = ptsname(personSide.number());
  const Descriptor programSide(checked(open(path.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK)));
  setUp(programSide);
  return {personSide.privateCopy(), programSide.privateCopy(), path};
}

// Linux lets in one reader at a time, so even a read of no bytes would have to wait for its turn.
bool hasReader(const Descriptor& programSide) {
  char unused = 0;
  return read(programSide.number(), &unused, 0) < 0 && errno == EAGAIN;
}

bool isInRawMode(const Descriptor& programSide) {
  termios modes{};
  return tcgetattr(programSide.number(), &modes) == 0 && (modes.c_lflag & ICANON) == 0;
}

}  // namespace guess::grade
