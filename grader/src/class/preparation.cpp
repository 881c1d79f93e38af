#include "class/preparation.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "console/strings.hpp"
#include "os/launch.hpp"
#include "os/signals.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"
#include "text/screen.hpp"

namespace guess::grade {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t mostMebibytes = 100;
// What even an empty file takes on a disk.
constexpr std::uintmax_t leastBytesOfEntry = 4096;

std::uintmax_t bytesIn(const fs::directory_entry& entry) {
  const fs::file_type type = entry.symlink_status().type();
  std::uintmax_t bytes =
      std::max(type == fs::file_type::regular ? entry.file_size() : 0, leastBytesOfEntry);
  if (type == fs::file_type::directory) {
    for (const fs::directory_entry& inner : fs::directory_iterator(entry)) {
      bytes += bytesIn(inner);
    }
  }
  return bytes;
}

std::string nameOfLargestIn(const fs::path& folder) {
  std::string name;
  std::uintmax_t mostBytes = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (const std::uintmax_t bytes = bytesIn(entry); bytes > mostBytes) {
      name = entry.path().filename();
      mostBytes = bytes;
    }
  }
  return name;
}

void refuseIfTooLarge(const fs::directory_entry& submission) {
  if (bytesIn(submission) <= mostMebibytes << 20) {
    return;
  }
  std::string message = concat("it is larger than ", mostMebibytes, " MiB");
  if (submission.is_directory()) {
    message += ", and its largest part is " + quotation(nameOfLargestIn(submission));
  }
  throw NotGradable(message);
}

// Pipes, devices and links that lead out of the root are left out.
void copyWithin(const fs::path& root, const fs::directory_entry& entry, const fs::path& target) {
  const fs::file_type type = entry.symlink_status().type();
  if (type == fs::file_type::regular) {
    if (std::error_code error; !fs::copy_file(entry, target, error)) {
      throw fs::filesystem_error("", entry, error);  // libc++'s own would name the target first
    }
    fs::permissions(target, fs::perms::owner_write, fs::perm_options::add);
    fs::last_write_time(target, entry.last_write_time());  // or make could keep an old program
  } else if (type == fs::file_type::symlink) {
    std::error_code leadsNowhere;
    const fs::path end = fs::canonical(entry, leadsNowhere);
    if (!leadsNowhere && *end.lexically_relative(root).begin() != "..") {
      fs::create_symlink(end.lexically_relative(entry.path().parent_path()), target);
    }
  } else if (type == fs::file_type::directory) {
    fs::create_directory(target);
    for (const fs::directory_entry& inner : fs::directory_iterator(entry)) {
      copyWithin(root, inner, target / inner.path().filename());
    }
  }
}

bool isSafeInName(char c) { return isLetter(c) || isDigit(c) || c == '.' || c == '-'; }

CopyName copyOf(const fs::path& submission, const fs::path& scratch) {
  if (fs::is_symlink(submission) && !fs::exists(submission)) {
    throw NotGradable("it is a broken link: " + quotation(fs::read_symlink(submission).native()));
  }
  const fs::directory_entry original(fs::canonical(submission));
  refuseIfTooLarge(original);
  if (original.is_directory()) {
    copyWithin(original, original, scratch);
    return {".", "."};
  }
  if (!original.is_regular_file()) {
    throw NotGradable("it is neither a file nor a folder");
  }
  const std::string name = submission.filename();
  std::string safe = name;
  std::replace_if(
      safe.begin(), safe.end(), [](char c) { return !isSafeInName(c); }, '_');
  copyWithin(original, original, scratch / safe);
  return {"./" + name, "./" + safe};
}

}  // namespace

CopyName copyInto(const ScratchFolder& scratch, const fs::path& submission) {
  const std::lock_guard lock(leftovers().mutex);  // or Ctrl-C could leave half a copy behind
  try {
    return copyOf(submission, scratch.path());
  } catch (const fs::filesystem_error& error) {
    throw NotGradable(
        concat("cannot copy \"", readable(error.path1().native()), "\": ", error.code().message()));
  }
}

std::optional<fs::path> onlyFolderIn(const fs::path& submission) {
  std::vector<fs::path> shown;
  std::error_code isNoFolder;
  for (const fs::path& entry : fs::directory_iterator(submission, isNoFolder)) {
    const std::string name = entry.filename();
    if (!name.starts_with('.') && name != "__MACOSX") {
      shown.push_back(entry);
    }
  }
  // A virtual environment may lie beside the project's folder, or may be where the program was
  // saved.
  if (shown.size() > 1) {
    std::erase_if(
        shown, [&](const fs::path& entry) { return fs::exists(entry / "pyvenv.cfg", isNoFolder); });
  }
  if (shown.size() != 1 || !fs::is_directory(fs::symlink_status(shown.front(), isNoFolder))) {
    return std::nullopt;
  }
  return shown.front();
}

std::optional<BuildFailure> runBuild(const std::string& command, const std::string& folder,
                                     Duration timeLimit) {
  Child shell({{"sh", "-c", "exec 2>&1\n" + command}, folder}, Connection::Pipes);
  shell.endInput();
  Printed printed;
  while (!shell.hasExited()) {
    if (shell.age() >= timeLimit) {
      return BuildFailure{"the build took too long", printed.output};
    }
    shell.readSome(printed);
    printed.output = withoutMiddle(printed.output);
  }
  const Exit exit = shell.stop(printed);
  if (isStatusOfFailedStart(exit.number)) {
    throw NotGradable("the build could not start: " + messageOfFailedStart(printed.output));
  }
  if (exit.number != 0) {
    return BuildFailure{"the build failed", printed.output};
  }
  return std::nullopt;
}

}  // namespace guess::grade
