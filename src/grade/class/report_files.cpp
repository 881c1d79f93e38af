#include "grade/class/report_files.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "console/strings.hpp"
#include "grade/text/quoting.hpp"
#include "grade/text/readable.hpp"
#include "guess/range.hpp"

namespace guess::grade {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseToWrite(const fs::path& path, const std::string& cause) {
  throw std::runtime_error(concat("cannot write \"", readable(path.native()), "\": ", cause));
}

// By its first words, as in "PASS 105 of" or "ERROR:".
bool startsAsReport(const fs::path& path) {
  std::ifstream file(path);
  std::string verdict;
  file >> verdict;
  if (verdict == "PASS" || verdict == "FAIL" || verdict == "UNCLEAR") {
    Count games = 0;
    std::string next;
    return file >> games >> next && next == "of";
  }
  return verdict == "FAIL:" || verdict == "UNCLEAR:" || verdict == "ERROR:";
}

bool isAmong(const std::vector<std::string>& submissions, const fs::path& file) {
  return std::any_of(submissions.begin(), submissions.end(), [&file](const std::string& path) {
    std::error_code isMissing;
    return fs::equivalent(path, file, isMissing);
  });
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
  return replaced(name, "/", "+") + ".txt";
}

void prepareReportsFolder(const std::string& folder, const std::vector<std::string>& submissions) {
  std::error_code error;
  if (fs::create_directories(folder, error); error) {
    refuseToWrite(folder, error.message());
  }
  for (const std::string& submission : submissions) {
    const fs::path file = fs::path(folder) / reportNameFor(submission);
    const fs::file_type type = fs::symlink_status(file, error).type();
    if (type == fs::file_type::not_found) {
      continue;
    }
    if (type != fs::file_type::regular || !startsAsReport(file) || isAmong(submissions, file)) {
      refuseToWrite(file, error ? error.message() : "it is there, and is no earlier report");
    }
  }
}

void writeReport(const std::string& folder, const std::string& submission,
                 const std::string& text) {
  const fs::path path = fs::path(folder) / reportNameFor(submission);
  if (!(std::ofstream(path) << text).flush()) {
    refuseToWrite(path, std::generic_category().message(errno));
  }
}

}  // namespace guess::grade
