#include "grade/play/output_log.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "support/catch.hpp"

namespace guess::grade {
namespace {

using Lines = std::vector<std::string>;

Lines excerptOf(std::string_view bytes, Count room) {
  OutputLog log;
  for (const char byte : bytes) {
    log.add({&byte, 1});
  }
  return log.excerpt(room);
}

}  // namespace

TEST_CASE("the log ends with the last lines that are not blank, finished or not") {
  CHECK(excerptOf("a\nb\r\n \r\n\tc", 2) == Lines{"b", " c"});
  CHECK(excerptOf("\n \n", 4).empty());
  CHECK(excerptOf(std::string(100'000, 'x'), 4).at(0).size() <= 300);
}

TEST_CASE("the last headline is shown in any room, however much follows it") {
  const std::string crash =
      "Error: old\nTypeError: new\n  at a\n  at Error.b\n  at c\n  at d\nbye\n";
  CHECK(excerptOf(crash, 1) == Lines{"TypeError: new"});
  CHECK(excerptOf(crash, 2) == Lines{"TypeError: new", "  at a"});
  CHECK(excerptOf(crash, 4) == Lines{"TypeError: new", "  at a", "...", "bye"});
  CHECK(excerptOf(crash, 6).front() == "TypeError: new");
  CHECK(excerptOf(crash, 6).at(3) == "  at c");
  CHECK(excerptOf("panic: oh\n\ngoroutine 1\nmain.main()\n\tmain.go:3\n", 3).front() ==
        "panic: oh");
}

}  // namespace guess::grade
