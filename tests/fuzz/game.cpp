// A libFuzzer target. The first line holds the arguments, split at spaces; the rest is the input.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "support/session.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace guess::testing;
  const std::string bytes(data, data + size);
  const std::size_t firstLineEnd = std::min(bytes.find('\n'), size);

  std::string words = bytes.substr(0, firstLineEnd);
  std::replace(words.begin(), words.end(), ' ', '\n');
  const std::vector<std::string> arguments = linesOf(words);
  const std::string input = bytes.substr(std::min(firstLineEnd + 1, size));

  if (!endedAsDocumented(play({arguments.begin(), arguments.end()}, input))) {
    std::abort();
  }
  return 0;
}
