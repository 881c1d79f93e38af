#include "class/report_files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "console/strings.hpp"
#include "guess/range.hpp"
#include "judge/marks.hpp"
#include "os/signals.hpp"
#include "text/quoting.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseToWrite(const fs::path& path, const std::string& cause) {
  throw std::runtime_error(concat("cannot write \"", readable(path.native()), "\": ", cause));
}

// By its first words, as in "PASS 105 of" or "ERROR:". Nothing unless it is a report.
std::optional<Standing> standingIn(const fs::path& path) {
  std::ifstream file(path);
  std::string verdict;
  Count games = 0;
  std::string next;
  const bool hasScore = file >> verdict >> games >> next && next == "of";
  for (const Standing standing :
       {Standing::Pass, Standing::Fail, Standing::Unclear, Standing::Error}) {
    if (hasScore ? verdict == nameOf(standing) : verdict == nameOf(standing) + ":") {
      return standing;
    }
  }
  return std::nullopt;
}

// FNV-1a, since std::hash may differ from one build to the next.
std::string hashOf(std::string_view text) {
  std::uint64_t hash = 0xCBF2'9CE4'8422'2325;
  for (const char byte : text) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100'0000'01B3;
  }
  return concat(hash);
}

// The start of the character that has this byte.
std::size_t characterAt(std::size_t place, std::string_view text) {
  while (place > 0 && (static_cast<unsigned char>(text[place]) & 0xC0) == 0x80) {
    --place;
  }
  return place;
}

// The student may be named near either end of a path. No name that is whole has "%%".
std::string withinLimit(const std::string& name) {
  constexpr std::size_t longestName = 255;
  constexpr std::size_t keptAtEachEnd = 110;
  if (name.size() <= longestName) {
    return name;
  }
  return concat(name.substr(0, characterAt(keptAtEachEnd, name)), "%%", hashOf(name), "%%",
                name.substr(characterAt(name.size() - keptAtEachEnd, name)));
}

bool isAmong(const std::vector<std::string>& submissions, const fs::path& file) {
  return std::any_of(submissions.begin(), submissions.end(), [&file](const std::string& path) {
    std::error_code isMissing;
    return fs::equivalent(path, file, isMissing);
  });
}

// It is missing or empty, or is an earlier report.
bool mayBeReplaced(const fs::path& file) {
  std::error_code error;
  const fs::file_type type = fs::symlink_status(file, error).type();
  return type == fs::file_type::not_found ||
         (type == fs::file_type::regular && (fs::is_empty(file, error) || standingIn(file)));
}

// By its mode, so that root keeps such a file too.
bool isReadOnly(const fs::path& file) {
  std::error_code isMissing;
  const fs::file_status status = fs::symlink_status(file, isMissing);
  return fs::is_regular_file(status) &&
         (status.permissions() & fs::perms::owner_write) == fs::perms::none;
}

// As a colleague's report in a shared folder may be.
bool isUnreadable(const fs::path& file) {
  std::error_code isMissing;
  return fs::is_regular_file(fs::symlink_status(file, isMissing)) && !std::ifstream(file);
}

}  // namespace

std::string reportNameFor(const std::string& submission) {
  std::string name = readable(fs::path(submission).lexically_normal().native());
  if (name.ends_with('/')) {
    name.pop_back();
  }
  name = replaced(replaced(name, "%", "%25"), "+", "%2B");
  if (name.starts_with('.')) {  // it would be hidden
    name.replace(0, 1, "%2E");
  }
  return withinLimit(replaced(name, "/", "+") + ".txt");
}

void prepareReportsFolder(const std::string& folder, const std::vector<std::string>& submissions) {
  std::error_code error;
  if (fs::create_directories(folder, error); error) {
    refuseToWrite(folder, error.message());
  }
  for (const std::string& submission : submissions) {
    const fs::path file = fs::path(folder) / reportNameFor(submission);
    // These two are kept, and the row says so.
    if (isReadOnly(file) || isUnreadable(file)) {
      continue;
    }
    if (!mayBeReplaced(file) || isAmong(submissions, file)) {
      refuseToWrite(file, "it is there, and is no earlier report");
    }
  }
}

// The text goes into a draft first, so that a full disk leaves the earlier report whole.
void writeReport(const std::string& folder, const std::string& submission,
                 const std::string& text) {
  const fs::path path = fs::path(folder) / reportNameFor(submission);
  if (!mayBeReplaced(path)) {
    refuseToWrite(path, "it is there, and cannot be read as an earlier report");
  }
  const fs::path draft = fs::path(folder) / concat(".draft-", std::random_device()());
  const std::lock_guard lock(leftovers().mutex);  // or Ctrl-C could leave the draft behind
  std::ofstream file(draft);
  file << text;
  file.close();
  std::error_code error(file ? 0 : errno, std::generic_category());
  std::error_code ignored;
  if (file) {
    if (const fs::file_status earlier = fs::status(path, ignored); fs::exists(earlier)) {
      fs::permissions(draft, earlier.permissions(), ignored);
    }
    fs::rename(draft, path, error);
  }
  if (!file || error) {
    fs::remove(draft, ignored);
    refuseToWrite(path, error.message());
  }
}

bool hasReadOnlyReport(const std::string& folder, const std::string& submission) {
  return isReadOnly(fs::path(folder) / reportNameFor(submission));
}

bool hasEarlierGrade(const std::string& folder, const std::string& submission) {
  const std::optional<Standing> earlier = standingIn(fs::path(folder) / reportNameFor(submission));
  return earlier && earlier != Standing::Error;
}

}  // namespace guess::grade
