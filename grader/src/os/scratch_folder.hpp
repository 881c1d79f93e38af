// A new, empty folder that is removed again, also after Ctrl-C. There is one at a time.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <utility>

namespace guess::grade {

class ScratchFolder {
 public:
  // Throws std::runtime_error, which names the cause.
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  // Leaves it as new. Throws std::system_error.
  void clear() const;

  // The size and the time of all that is in it, so any write changes this.
  using State =
      std::map<std::filesystem::path, std::pair<std::uintmax_t, std::filesystem::file_time_type>>;
  [[nodiscard]] State state() const;

 private:
  std::filesystem::path path_;
};

// With all that is in it, even where a program has taken away the permission.
void removeFolder(const std::filesystem::path& folder);

}  // namespace guess::grade
