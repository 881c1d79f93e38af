#include "os/scratch_folder.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <stdexcept>
#include <string>
#include <system_error>

#include "os/descriptor.hpp"
#include "os/signals.hpp"
#include "text/quoting.hpp"

namespace guess::grade {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  const char* const given = std::getenv("TMPDIR");
  const std::string parent = given == nullptr || *given == '\0' ? "/tmp" : given;
  std::string name = parent + "/guess-grade-XXXXXX";
  const std::lock_guard lock(leftovers().mutex);
  if (mkdtemp(name.data()) == nullptr) {
    const std::string cause = std::generic_category().message(errno);
    throw std::runtime_error("cannot make a folder in TMPDIR, " + quotation(parent) + ": " + cause);
  }
  path_ = fs::canonical(name);
  leftovers().scratchFolder = path_;
}

ScratchFolder::~ScratchFolder() {
  const std::lock_guard lock(leftovers().mutex);
  removeFolder(path_);
  leftovers().scratchFolder.clear();
}

void ScratchFolder::clear() const {
  const std::lock_guard lock(leftovers().mutex);
  removeFolder(path_);
  checked(mkdir(path_.c_str(), S_IRWXU));
}

ScratchFolder::State ScratchFolder::state() const {
  State state;
  std::error_code ignored;
  for (fs::recursive_directory_iterator entry(path_, fs::directory_options::skip_permission_denied,
                                              ignored);
       entry != fs::recursive_directory_iterator(); entry.increment(ignored)) {
    state[entry->path()] = {entry->file_size(ignored), entry->last_write_time(ignored)};
  }
  return state;
}

void removeFolder(const fs::path& folder) {
  std::error_code ignored;
  if (fs::is_directory(fs::symlink_status(folder, ignored))) {
    fs::permissions(folder, fs::perms::owner_all, ignored);
    for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator();
         entry.increment(ignored)) {
      removeFolder(entry->path());
    }
  }
  fs::remove(folder, ignored);
}

}  // namespace guess::grade
