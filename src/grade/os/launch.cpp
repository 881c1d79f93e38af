#include "grade/os/launch.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "console/strings.hpp"

extern char** environ;  // NOLINT(*-redundant-declaration): macOS declares it nowhere

namespace guess::grade {
namespace {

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

sigset_t setOf(int signal) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, signal);
  return signals;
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

// The system says "No such file or directory" even of a file that is plainly there.
std::string_view hintOn(const std::string& program, int error) {
  if (error != ENOENT) {
    return "";
  }
  if (program.find('/') == std::string::npos) {
    return "\nTo run a file in this folder, put ./ before its name.";
  }
  return "\nIf the file is there, its #! line names no program, as with Windows line ends.";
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

  // `separation` is the flag for a group of its own, or for a session, which includes that.
  pid_t start(std::vector<std::string> command, char* const* environment, int separation) {
    const sigset_t ignoredByUs = setOf(SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes_, &ignoredByUs);
    // A Ctrl-Z just before the child leaves our group would stop it with us still waiting for it.
    const sigset_t blocked = setOf(SIGTSTP);
    posix_spawnattr_setsigmask(&attributes_, &blocked);
    posix_spawnattr_setflags(&attributes_, static_cast<short>(separation | POSIX_SPAWN_SETSIGDEF |
                                                              POSIX_SPAWN_SETSIGMASK));

    const std::vector<char*> arguments = pointersTo(command);
    pid_t id = 0;
    const int error =
        posix_spawnp(&id, arguments[0], &actions_, &attributes_, arguments.data(), environment);
    if (error != 0) {
      throw StartFailure(concat("cannot start ", inQuotes(command[0]), ": ",
                                std::generic_category().message(error), hintOn(command[0], error)));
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
  return launcher.start(command, environ, POSIX_SPAWN_SETPGROUP);
}

pid_t launchOnTerminal(const std::vector<std::string>& command, const std::string& terminalPath) {
  Launcher launcher;
  launcher.open(STDIN_FILENO, terminalPath);  // in a new session, this also makes it /dev/tty
  launcher.connect(STDOUT_FILENO, STDIN_FILENO);
  launcher.connect(STDERR_FILENO, STDIN_FILENO);
  std::vector<std::string> environment = environmentOfDumbTerminal();
  return launcher.start(command, pointersTo(environment).data(), POSIX_SPAWN_SETSID);
}

}  // namespace guess::grade
