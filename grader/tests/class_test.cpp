#include <chrono>
#include <string>
#include <vector>

#include "class/preparation.hpp"
#include "class/report_files.hpp"
#include "scripted_program.hpp"
#include "support/catch.hpp"
#include "text/screen.hpp"

namespace guess::grade {

using Names = std::vector<std::string>;

TEST_CASE("--class takes the words up to the next option") {
  CHECK(testing::gradeSettings({"--class", "a", "-b", "--csv", "--class=c", "d"}).submissions ==
        Names{"a", "-b", "c", "d"});
}

TEST_CASE("a report is named after its own path, and no two paths share a name") {
  CHECK(reportNameFor("ann.py") == "ann.py.txt");
  CHECK(reportNameFor("repo/ann/hw3") == "repo+ann+hw3.txt");
  CHECK(reportNameFor("./repo//ann/hw3/") == "repo+ann+hw3.txt");
  CHECK(reportNameFor("/a/b") == "+a+b.txt");
  CHECK(reportNameFor("a+b") == "a%2Bb.txt");
  CHECK(reportNameFor("a%2Bb") == "a%252Bb.txt");
  CHECK(reportNameFor("../a") == "%2E.+a.txt");
}

TEST_CASE("a name over 255 bytes loses its middle to a hash of the whole") {
  const std::string fits(251, 'a');
  CHECK(reportNameFor(fits) == fits + ".txt");
  // The hash was worked out apart from this code. It must never change.
  CHECK(reportNameFor(fits + "a") ==
        std::string(110, 'a') + "%%7209698612037418551%%" + std::string(106, 'a') + ".txt");
  CHECK(reportNameFor(fits + "b" + fits) != reportNameFor(fits + "c" + fits));
}

TEST_CASE("the line that tells why is the first message of an error, or else the last message") {
  CHECK(lineWithCause("Hello\nTraceback\n  raise error\nNameError: x\n") == "NameError: x");
  CHECK(lineWithCause("a.c: In main:\na.c:1: error: x\n  1 | x\nmake: Error 1\n") ==
        "a.c:1: error: x");
  CHECK(lineWithCause("undefined reference to main\ncollect2: error: ld\n") ==
        "undefined reference to main");
  CHECK(lineWithCause("Hello\nException in thread\n at main\n") == "Exception in thread");
  CHECK(lineWithCause("\n").empty());
}

TEST_CASE("a build has a time limit") {
  CHECK(runBuild("sleep 600", "", std::chrono::milliseconds(20)).value().cause ==
        "the build took too long");
}

}  // namespace guess::grade
