#include "grade/play/output_log.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "support/catch.hpp"

namespace guess::grade {
namespace {

using Lines = std::vector<std::string>;

Lines keptOf(std::string_view bytes) {
  OutputLog log;
  for (const char byte : bytes) {
    log.add({&byte, 1});
  }
  return log.lines();
}

}  // namespace

TEST_CASE("the log has the lines that are not blank, finished or not") {
  CHECK(keptOf("a\nb\r\n \r\n\tc") == Lines{"a", "b", " c"});
  CHECK(keptOf("\n \n").empty());
  CHECK(keptOf(std::string(100'000, 'x')).at(0).size() == 1024);
}

TEST_CASE("of a long message, the log has the first eight lines and the last five") {
  const std::string fourteen = "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\nn\n";
  CHECK(joined(keptOf(fourteen), "") == "abcdefghijklmn");
  CHECK(joined(keptOf(fourteen + "o"), "") == "abcdefgh...klmno");
  CHECK(joined(keptOf(fourteen + fourteen), "") == "abcdefgh...jklmn");
}

}  // namespace guess::grade
