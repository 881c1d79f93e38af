#include "options/own_options.hpp"

#include <chrono>
#include <string>
#include <vector>

#include "common/arguments.hpp"
#include "options/settings.hpp"
#include "play/reading.hpp"
#include "scripted_program.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

namespace guess::grade {
namespace {

Settings classWith(testing::Words options) {
  options.insert(options.begin(), {"--prompt=Is it", "--count=in {}", "--answer=Play again?=n"});
  options.insert(options.end(), {"--class", "in/ann.py", "in/joann.py", "in/Bo Li/"});
  return testing::gradeSettings(options);
}

std::string refusalOfClass(const testing::Words& options) {
  try {
    classWith(options);
  } catch (const UsageError& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST_CASE("the dialogue's options after a --for are one student's, and any other is the class's") {
  const Settings sheet =
      classWith({"--max=9", "--typo=x", "--for=Bo", "--replies=B,S,R", "--games=8", "--prompt=Say",
                 "--for=jo", "--cheat=Liar", "--for=Li", "--timeout=3", "--count={} goes"});
  const Settings bo = settingsFor("in/Bo Li/", sheet);
  CHECK(bo.talk.replies().list() == "B,S,R");
  CHECK(bo.talk.prompts == std::vector<std::string>{"Is it", "Say"});
  CHECK(bo.talk.counts.size() == 2);
  CHECK(bo.talk.accusations.empty());
  CHECK(bo.timeout() == std::chrono::seconds(3));
  CHECK(writtenOut(bo.own) == "--prompt Say --replies B,S,R --count '{} goes' --timeout 3");
  CHECK(settingsFor("in/joann.py", sheet).talk.accusations.size() == 1);

  const Settings ann = settingsFor("in/ann.py", sheet);
  CHECK(ann.talk.replies().list() == "h,l,y");
  CHECK(ann.timeout() == std::chrono::seconds(10));
  CHECK(ann.mostGames() == 8);
  CHECK(ann.talk.typo == "x");
  CHECK(writtenOut(ann.own).empty());
}

TEST_CASE("a student's own answer comes before the sheet's, wherever its words stand in the line") {
  for (const auto* answer :
       {"--answer=play  again?=no", "--answer=again=no", "--answer=(yes/no)=no"}) {
    const Talk talk = settingsFor("in/Bo Li/", classWith({"--for=Bo", answer})).talk;
    CHECK(readTurn("Play again? (yes/no)", talk).questions.at(0).reply == "no");
  }
}

TEST_CASE("a --for must pick one submission, and a whole path always does") {
  CHECK(refusalOfClass({"--for=ann.py"}) ==
        R"(--for "ann.py" is in several paths: "in/ann.py", "in/joann.py")");
  CHECK(refusalOfClass({"--for=cy"})
            .starts_with(R"(--for "cy" is in none of the paths: "in/Bo Li/", )"));
  CHECK(refusalOfClass({"--for=in/ann.py", "--timeout=3", "--class=in/ann.py.old"}).empty());
  CHECK(refusalOfClass({"--typo=x", "--for=Bo", "--replies=x,y,z"})
            .starts_with(R"(with --for "Bo", --typo)"));

  const Settings sheet = classWith({});
  CHECK(optionToPick("in/joann.py", sheet) == "--for joann.py");
  CHECK(optionToPick("in/ann.py", sheet) == "--for in/ann.py");
  CHECK(optionToPick("in/Bo Li/", sheet) == "--for 'in/Bo Li/'");
}

TEST_CASE("what the homework is cannot follow a --for, and something of the student's must") {
  for (const std::string name : {"--min", "--max", "--tries", "--lies", "--typo"}) {
    CHECK(refusalOfClass({"--for=Bo", "--timeout=3", name, "2"}) ==
          name + " is for the whole class, so put it before any --for");
  }
  CHECK(refusalOfClass({"--for=Bo", "--csv"})
            .starts_with(R"(--for "Bo" needs an option of its own)"));
  CHECK(refusalOfClass({"--for=Bo", "--for=jo", "--timeout=3"}).starts_with(R"(--for "Bo" needs)"));
}

TEST_CASE("--again after a --for is that student's reply, and needs one for the class") {
  const Settings sheet = classWith({"--again=y", "--for=Bo", "--again=yes"});
  CHECK(settingsFor("in/Bo Li/", sheet).talk.again == "yes");
  CHECK(writtenOut(settingsFor("in/Bo Li/", sheet).own) == "--again yes");
  CHECK(settingsFor("in/ann.py", sheet).talk.again == "y");
  CHECK(testing::contains(refusalOfClass({"--for=Bo", "--again=yes"}), "an --again for the class"));
}

TEST_CASE("without a class, a --for names a part of the command") {
  const Settings lone = testing::gradeSettings({"--prompt=a", "--for=prog", "--replies=B,S,R"});
  CHECK(lone.talk.replies().list() == "B,S,R");
  CHECK(writtenOut(lone.own) == "--replies B,S,R");
  CHECK_THROWS_WITH(testing::gradeSettings({"--for=Bo", "--timeout=3"}),
                    R"(--for "Bo" needs --class, or must be part of the command)");
  CHECK(optionToPickCommand({"python3", "-u", "./Bo Li.py", "--quiet", ""}) == "--for 'Bo Li.py'");
}

TEST_CASE("--strict is for one student, and is refused for a whole class") {
  const Settings sheet = classWith({"--for=Bo", "--strict"});
  CHECK(writtenOut(settingsFor("in/Bo Li/", sheet).own) == "--strict");
  CHECK_FALSE(settingsFor("in/ann.py", sheet).own.isStrict);
  CHECK(refusalOfClass({"--strict"}).starts_with("--strict for a whole class would fail"));
  CHECK(testing::gradeSettings({"--strict", "--prompt=a"}).own.isStrict);
}

}  // namespace guess::grade
