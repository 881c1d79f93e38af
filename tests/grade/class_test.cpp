#include <chrono>
#include <string>
#include <vector>

#include "grade/class/class.hpp"
#include "grade/class/preparation.hpp"
#include "support/catch.hpp"
#include "support/scripted_program.hpp"

namespace guess::grade {

using Names = std::vector<std::string>;

TEST_CASE("--class takes the words up to the next option") {
  CHECK(testing::gradeSettings({"--class", "a", "-b", "--csv", "--class=c", "d"}).submissions ==
        Names{"a", "-b", "c", "d"});
}

TEST_CASE("a report is named after what tells its submission from the others") {
  CHECK(reportNamesFor({"in/ann.py"}) == Names{"ann.py.txt"});
  CHECK(reportNamesFor({"in/ann/", "./in/anna"}) == Names{"ann.txt", "anna.txt"});
  CHECK(reportNamesFor({"in/a/g.py", "in/b/g.py"}) == Names{"a_g.py.txt", "b_g.py.txt"});
  CHECK(reportNamesFor({"a/b", "A_b", "a_b-2"}) == Names{"a_b.txt", "A_b-2.txt", "a_b-2-2.txt"});
}

TEST_CASE("a build has a time limit") {
  CHECK(runBuild("sleep 600", "", std::chrono::milliseconds(20)).value().cause ==
        "the build took too long");
}

}  // namespace guess::grade
