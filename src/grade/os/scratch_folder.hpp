// A new, empty folder that is removed again, also after Ctrl-C. There is one at a time.
#pragma once

#include <filesystem>

namespace guess::grade {

class ScratchFolder {
 public:
  // Throws std::system_error.
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Makes it the current folder, of the grader and so of its children, for as long as it lasts.
  void enter() const { std::filesystem::current_path(path_); }

 private:
  std::filesystem::path home_;
  std::filesystem::path path_;
};

// With all that is in it, even where a program has taken away the permission.
void removeFolder(const std::filesystem::path& folder);

}  // namespace guess::grade
