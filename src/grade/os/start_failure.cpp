#include "grade/os/start_failure.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>

#include "console/strings.hpp"

namespace guess::grade {
namespace {

using std::filesystem::path;

bool isFile(const path& file) {
  std::error_code unreadable;
  return std::filesystem::is_regular_file(file, unreadable);
}

bool isBareName(const std::string& program) { return program.find('/') == std::string::npos; }

// As in a shell, a name without a slash is looked up in the folders of PATH, and nowhere else.
std::optional<path> fileOf(const std::string& program) {
  if (!isBareName(program)) {
    return isFile(program) ? std::optional<path>(program) : std::nullopt;
  }
  const char* searchPath = std::getenv("PATH");
  std::istringstream folders(searchPath != nullptr ? searchPath : "/bin:/usr/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (isFile(path(folder) / program)) {
      return path(folder) / program;
    }
  }
  return std::nullopt;
}

std::string firstLineOf(const path& file) {
  std::string start(256, '\0');  // Linux reads no more of a #! line
  std::ifstream stream(file, std::ios::binary);
  stream.read(start.data(), std::ssize(start));
  start.resize(static_cast<std::size_t>(stream.gcount()));
  return start.substr(0, start.find('\n'));
}

// What "#!/bin/sh" or "#!/usr/bin/env python3" needs and cannot find. Empty if all is there.
std::string missingInterpreter(const std::string& line) {
  std::istringstream words(line.substr(2));
  std::string interpreter;
  std::string argument;
  words >> interpreter >> argument;
  if (!isFile(interpreter)) {
    return interpreter;
  }
  const bool isOptionOrVariable =
      argument.starts_with('-') || argument.find('=') != std::string::npos;
  if (path(interpreter).filename() == "env" && !isOptionOrVariable && !fileOf(argument)) {
    return argument;
  }
  return "";
}

std::string whyNotFound(const std::string& program, int error) {
  std::error_code unreadable;
  if (std::filesystem::is_directory(program, unreadable)) {
    return "it is a folder";
  }
  if (isBareName(program) && isFile(program)) {
    return "to run the file in this folder, write " + inQuotes("./" + program);
  }
  const std::size_t space = program.find(' ');
  if (space != std::string::npos && fileOf(program.substr(0, space))) {
    return "give the program and its arguments as separate words, without quotes around them all";
  }
  return std::generic_category().message(error);
}

std::string whyNotStarted(const std::string& program, int error) {
  const std::optional<path> file = fileOf(program);
  if (!file) {
    return whyNotFound(program, error);
  }
  if (access(file->c_str(), X_OK) != 0) {
    return "it is not executable; use chmod +x, or put its interpreter before it";
  }
  if (std::string fault = faultOfScript(program); !fault.empty()) {
    return fault;
  }
  if (error == ENOEXEC) {
    return "it is neither a program for this machine nor a script with a #! line";
  }
  if (error == ENOENT) {
    return "the file is there, but a loader or interpreter that it needs is not";
  }
  return std::generic_category().message(error);
}

}  // namespace

StartFailure::StartFailure(const std::string& program, int error)
    : std::runtime_error(
          concat("cannot start ", inQuotes(program), ": ", whyNotStarted(program, error))) {}

std::string faultOfScript(const std::string& program) {
  const std::optional<path> file = fileOf(program);
  if (!file) {
    return "";
  }
  const std::string line = firstLineOf(*file);
  if (line.starts_with("\xEF\xBB\xBF#!")) {
    return "its #! line follows a byte-order mark; save it without one";
  }
  if (!line.starts_with("#!")) {
    return "";
  }
  if (line.ends_with('\r')) {
    return "its #! line ends in CRLF; save it with LF line ends";
  }
  if (const std::string missing = missingInterpreter(line); !missing.empty()) {
    return concat("its #! line names ", inQuotes(missing), ", which is not installed");
  }
  return "";
}

}  // namespace guess::grade
