#include "os/launch.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "console/strings.hpp"
#include "text/readable.hpp"

extern char** environ;  // NOLINT(*-redundant-declaration): macOS declares it nowhere

namespace guess::grade {
namespace {

namespace fs = std::filesystem;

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

[[noreturn]] void refuse(const Command& command, std::string_view cause) {
  throw StartFailure(concat("cannot start \"", readable(command.words[0]), "\": ", cause));
}

// As a shell would find it.
fs::path fileOf(const Command& command) {
  const std::string& name = command.words[0];
  if (name.find('/') != std::string::npos) {
    return name;
  }
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path == nullptr ? "/bin:/usr/bin" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    fs::path file = fs::path(command.folder) / folder / name;
    if (access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file)) {
      return file;
    }
  }
  refuse(command, "it is not there.\nTo run a file in this folder, put ./ before its name.");
}

// The system's own words mislead: it says "No such file or directory" of a file that is there.
std::string causeOf(int error, const Command& command, const fs::path& program) {
  const bool isCopy = !command.folder.empty();
  std::error_code ignored;
  const fs::file_status file = fs::status(command.folder / program, ignored);
  if (isCopy && access(command.folder.c_str(), X_OK) != 0) {
    return "it has removed or locked its own folder";
  }
  if (error == ENOENT) {
    return fs::exists(file) ? "its #! line names no program, as with Windows line ends"
                            : "it is not there";
  }
  if (error == ENOEXEC) {
    return "it is no program.\nA script needs a first line such as #!/bin/sh, and a program must "
           "be built for\nthis kind of machine.";
  }
  const bool mayRun =
      fs::is_regular_file(file) && (file.permissions() & fs::perms::owner_exec) != fs::perms::none;
  if (error == EACCES && isCopy && mayRun) {
    return "TMPDIR forbids programs, so set it to another folder";
  }
  return std::generic_category().message(error);
}

// fork is slower than posix_spawn, but is the one way in which every Unix gives a child its own
// folder and its /dev/tty.
// `connectStreams` runs in the child, where nothing may allocate or lock: another thread may have
// held that lock at the fork.
pid_t launch(Command command, char* const* environment, const auto& connectStreams) {
  const fs::path file = fileOf(command);
  const std::vector<char*> arguments = pointersTo(command.words);
  Pipe failure = makePipe();  // exec closes it
  const pid_t id = checked(fork());
  if (id == 0) {
    setsid();  // here the system drops a Ctrl-Z that came too late for anyone to wake it
    // It must inherit neither the signals that we block nor the one that we ignore.
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
    if (connectStreams() && (command.folder.empty() || chdir(command.folder.c_str()) == 0)) {
      execve(file.c_str(), arguments.data(), environment);
    }
    const auto error = static_cast<char>(errno);
    failure.writer.write({&error, 1});
    _exit(1);
  }
  failure.writer.close();
  std::string message;
  if (!failure.reader.readInto(message)) {
    return id;
  }
  waitpid(id, nullptr, 0);
  const int error = static_cast<unsigned char>(message.front());
  if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE) {
    throw std::system_error(error, std::generic_category());
  }
  refuse(command, causeOf(error, command, file));
}

bool connect(int input, int output, int errors) {
  return dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
         dup2(errors, STDERR_FILENO) >= 0;
}

}  // namespace

pid_t launchOnPipes(const Command& command, const Descriptor& input, const Descriptor& output,
                    const Descriptor& errors) {
  return launch(command, environ,
                [&] { return connect(input.number(), output.number(), errors.number()); });
}

pid_t launchOnTerminal(const Command& command, const std::string& terminalPath) {
  std::vector<std::string> environment = environmentOfDumbTerminal();
  return launch(command, pointersTo(environment).data(), [&] {
    const int terminal = open(terminalPath.c_str(), O_RDWR);
    if (terminal < 0) {
      return false;
    }
    ioctl(terminal, TIOCSCTTY, 0);  // makes it /dev/tty
    return connect(terminal, terminal, terminal) &&
           (terminal <= STDERR_FILENO || close(terminal) == 0);
  });
}

}  // namespace guess::grade
