#include "grade/class/preparation.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "console/strings.hpp"
#include "grade/os/signals.hpp"
#include "grade/text/readable.hpp"
#include "grade/text/screen.hpp"

namespace guess::grade {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t mostMebibytes = 100;
// What even an empty file takes on a disk.
constexpr std::uintmax_t leastBytesOfEntry = 4096;

class Copier {
 public:
  explicit Copier(fs::path root) : root_(std::move(root)) {}

  // Pipes, devices and links that lead out of the submission are left out.
  void copy(const fs::directory_entry& entry, const fs::path& target) {
    const fs::file_type type = entry.symlink_status().type();
    count(type == fs::file_type::regular ? entry.file_size() : 0);
    if (type == fs::file_type::regular) {
      fs::copy_file(entry, target);
      fs::permissions(target, fs::perms::owner_write, fs::perm_options::add);
    } else if (type == fs::file_type::symlink) {
      copyLink(entry, target);
    } else if (type == fs::file_type::directory) {
      fs::create_directory(target);
      for (const fs::directory_entry& inner : fs::directory_iterator(entry)) {
        copy(inner, target / inner.path().filename());
      }
    }
  }

 private:
  void count(std::uintmax_t bytes) {
    bytes_ += std::max(bytes, leastBytesOfEntry);
    if (bytes_ > mostMebibytes << 20) {
      throw NotGradable(concat("it is larger than ", mostMebibytes, " MiB"));
    }
  }

  // The copy of a link leads to the copy of its file.
  void copyLink(const fs::path& link, const fs::path& target) const {
    std::error_code leadsNowhere;
    const fs::path end = fs::canonical(link, leadsNowhere);
    if (!leadsNowhere && *end.lexically_relative(root_).begin() != "..") {
      fs::create_symlink(end.lexically_relative(link.parent_path()), target);
    }
  }

  fs::path root_;
  std::uintmax_t bytes_ = 0;
};

bool isSafeInName(char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '.' || c == '-'; }

}  // namespace

CopyName copyInto(const ScratchFolder& scratch, const fs::path& submission) {
  const std::lock_guard lock(leftovers().mutex);  // or Ctrl-C could leave half a copy behind
  const fs::directory_entry original(fs::canonical(submission));
  if (original.is_directory()) {
    Copier(original).copy(original, scratch.path());
    return {".", "."};
  }
  if (!original.is_regular_file()) {
    throw NotGradable("it is neither a file nor a folder");
  }
  const std::string name = submission.filename();
  std::string safe = name;
  std::replace_if(
      safe.begin(), safe.end(), [](char c) { return !isSafeInName(c); }, '_');
  Copier(original).copy(original, scratch.path() / safe);
  return {"./" + name, "./" + safe};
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
  constexpr int commandNotFound = 127;
  if (exit.number == commandNotFound) {
    throw NotGradable("the build could not start: " +
                      shortened(lastLine(shownText(printed.output)), 80));
  }
  if (exit.number != 0) {
    return BuildFailure{"the build failed", printed.output};
  }
  return std::nullopt;
}

}  // namespace guess::grade
