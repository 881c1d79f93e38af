#include "grade/os/scratch_folder.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <string>
#include <system_error>

#include "grade/os/signals.hpp"

namespace guess::grade {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() : home_(fs::current_path()) {
  std::string name = fs::canonical(fs::temp_directory_path()) / "guess-grade-XXXXXX";
  const std::lock_guard lock(leftovers().mutex);
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category());
  }
  path_ = name;
  leftovers().scratchFolder = path_;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::current_path(home_, ignored);
  const std::lock_guard lock(leftovers().mutex);
  removeFolder(path_);
  leftovers().scratchFolder.clear();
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
