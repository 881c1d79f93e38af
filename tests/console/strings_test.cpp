#include "console/strings.hpp"

#include <cstdint>
#include <string>

#include "support/catch.hpp"

namespace guess::testing {
namespace {

template <typename Part>
constexpr bool canAppend = requires(std::string text, Part part) {
  append(text, part);
};

}  // namespace

TEST_CASE("a line is broken at the last space that keeps it on the screen, and a word never is") {
  const std::string word(78, 'x');
  CHECK(wrapped(word + " a\n" + word + " a b\n") == word + " a\n" + word + " a\nb\n");
  CHECK(wrapped(word + " ab " + word) == word + "\nab\n" + word);
  CHECK(wrapped("a " + word + word + " b") == "a\n" + word + word + "\nb");
}

TEST_CASE("concat shows each part as it is, or does not compile") {
  CHECK(concat("a", '\n') == "a\n");
  CHECK(concat(-1, ' ', UINT64_MAX, ' ', Range{2, 3}) == "-1 18446744073709551615 2 to 3");
  STATIC_REQUIRE(canAppend<int>);
  STATIC_REQUIRE_FALSE(canAppend<double>);
  STATIC_REQUIRE_FALSE(canAppend<bool>);
}

}  // namespace guess::testing
