#include "common/protocol.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "console/typed.hpp"

namespace guess {
namespace {

// In the order of Hint.
constexpr auto protocolWords = std::to_array<Word<Hint>>({
    {"higher", Hint::Higher},
    {"lower", Hint::Lower},
    {"correct", Hint::Correct},
});

}  // namespace

std::string_view protocolWord(Hint hint) {
  return protocolWords.at(static_cast<std::size_t>(hint)).text;
}

std::optional<Hint> hintFromProtocol(std::string_view word) {
  return meaningOf(word, protocolWords);
}

}  // namespace guess
