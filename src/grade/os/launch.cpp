#include "grade/os/launch.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "console/strings.hpp"
#include "grade/text/readable.hpp"

extern char** environ;  // NOLINT(*-redundant-declaration): macOS declares it nowhere

namespace guess::grade {
namespace {

// A Ctrl-Z can reach a child just before it leaves our group, and would stop it with nobody to wake
// it. In a session of its own, the system drops that signal.
#ifdef POSIX_SPAWN_SETSID
constexpr int separation = POSIX_SPAWN_SETSID;
#else
constexpr int separation = POSIX_SPAWN_SETPGROUP;  // as on FreeBSD
#endif

// The form in which C takes a list of strings. The pointers lead into `strings`.
std::vector<char*> pointersTo(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) {
    pointers.push_back(text.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

// On any but a dumb terminal, Node colours its numbers and redraws its prompt.
std::vector<std::string> environmentOfDumbTerminal() {
  std::vector<std::string> variables{"TERM=dumb"};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with("TERM=")) {
      variables.emplace_back(*variable);
    }
  }
  return variables;
}

bool isOnPath(const std::string& program) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path == nullptr ? "" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (access(concat(folder.empty() ? "." : folder, "/", program).c_str(), F_OK) == 0) {
      return true;
    }
  }
  return false;
}

// The system's own words mislead: it says "No such file or directory" of a file that is there.
std::string_view hintOn(const std::string& program, int error) {
  if (error == ENOEXEC) {
    return "\nA script needs a first line such as #!/bin/sh, and a program must be built for\n"
           "this kind of machine.";
  }
  if (error != ENOENT) {
    return "";
  }
  if (program.find('/') == std::string::npos && !isOnPath(program)) {
    return "\nTo run a file in this folder, put ./ before its name.";
  }
  return "\nIf the file is there, its #! line names no program, as with Windows line ends.";
}

[[noreturn]] void failToStart(const std::string& program, int error) {
  if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE) {
    throw std::system_error(error, std::generic_category());
  }
  throw StartFailure(concat("cannot start \"", readable(program), "\": ",
                            std::generic_category().message(error), hintOn(program, error)));
}

// Collects the settings that posix_spawn takes, and frees them again.
class Launcher {
 public:
  Launcher() {
    posix_spawn_file_actions_init(&actions_);
    posix_spawnattr_init(&attributes_);
  }
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  ~Launcher() {
    posix_spawnattr_destroy(&attributes_);
    posix_spawn_file_actions_destroy(&actions_);
  }

  void connect(int stream, int descriptor) {
    posix_spawn_file_actions_adddup2(&actions_, descriptor, stream);
  }

  void open(int stream, const std::string& path) {
    posix_spawn_file_actions_addopen(&actions_, stream, path.c_str(), O_RDWR, 0);
  }

  pid_t start(std::vector<std::string> command, char* const* environment) {
    // The child must inherit neither the signals that we block nor the one that we ignore.
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes_, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes_, &signals);
    posix_spawnattr_setflags(&attributes_,
                             separation | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    const std::vector<char*> arguments = pointersTo(command);
    pid_t id = 0;
    const int error =
        posix_spawnp(&id, arguments[0], &actions_, &attributes_, arguments.data(), environment);
    if (error != 0) {
      failToStart(command[0], error);
    }
    return id;
  }

 private:
  posix_spawn_file_actions_t actions_{};
  posix_spawnattr_t attributes_{};
};

}  // namespace

pid_t launchOnPipes(const std::vector<std::string>& command, const Descriptor& input,
                    const Descriptor& output, const Descriptor& errors) {
  Launcher launcher;
  launcher.connect(STDIN_FILENO, input.number());
  launcher.connect(STDOUT_FILENO, output.number());
  launcher.connect(STDERR_FILENO, errors.number());
  return launcher.start(command, environ);
}

pid_t launchOnTerminal(const std::vector<std::string>& command, const std::string& terminalPath) {
  Launcher launcher;
  launcher.open(STDIN_FILENO, terminalPath);  // on Linux, this also makes it /dev/tty
  launcher.connect(STDOUT_FILENO, STDIN_FILENO);
  launcher.connect(STDERR_FILENO, STDIN_FILENO);
  std::vector<std::string> environment = environmentOfDumbTerminal();
  return launcher.start(command, pointersTo(environment).data());
}

}  // namespace guess::grade
