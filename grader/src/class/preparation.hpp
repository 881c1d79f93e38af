// What comes before the games: a submission is copied alone into a scratch folder, and built.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

#include "os/child.hpp"
#include "os/scratch_folder.hpp"

namespace guess::grade {

// The submission cannot be graded, through no fault of its code. The message says why.
struct NotGradable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What {} stands for: "./name" for a file, and "." for a folder.
struct CopyName {
  std::string original;  // as the student knows it
  std::string safe;      // as the copy is called: no byte of it means anything to a shell
};

// Throws NotGradable.
[[nodiscard]] CopyName copyInto(const ScratchFolder& scratch,
                                const std::filesystem::path& submission);

// If a folder is all that the submission holds, besides what an archive or a system has added.
[[nodiscard]] std::optional<std::filesystem::path> onlyFolderIn(
    const std::filesystem::path& submission);

struct BuildFailure {
  std::string cause;
  std::string output;
};

// Runs the command through sh. Throws NotGradable if sh does not find the compiler.
[[nodiscard]] std::optional<BuildFailure> runBuild(const std::string& command,
                                                   const std::string& folder, Duration timeLimit);

}  // namespace guess::grade
