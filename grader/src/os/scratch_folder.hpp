// A new, empty folder that is removed again, also after Ctrl-C. There is one at a time.
#pragma once

#include <filesystem>

namespace guess::grade {

class ScratchFolder {
 public:
  // Throws std::runtime_error, which names the cause.
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// With all that is in it, even where a program has taken away the permission.
void removeFolder(const std::filesystem::path& folder);

}  // namespace guess::grade
