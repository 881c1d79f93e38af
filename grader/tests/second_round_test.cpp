#include <string>
#include <string_view>
#include <vector>

#include "play/result.hpp"
#include "scripted_program.hpp"
#include "support/catch.hpp"

namespace guess::testing {
namespace {

// The secrets are 1 and then 3, each found at once. Gives what was typed, or else "failed".
std::string typedAround(const Script& opening, const Script& between,
                        std::vector<std::string_view> options = {}) {
  Script script = opening;
  script.push_back(waits("Is it 1?"));
  script.insert(script.end(), between.begin(), between.end());
  script.push_back(waits("Is it 3?"));
  options.insert(options.end(), {"--max=3", "--prompt=Is it", "--again=A", "--secret=1"});
  const PlayedScript played = playScript(gradeSettings(options), script);
  return played.result.passed() && played.result.isSecondRound ? played.typed : "failed";
}

}  // namespace

TEST_CASE("the reply for another round is for any words, even a recap, and for three more waits") {
  CHECK(typedAround({}, {waits("Is it 1? Yes! More?\nWell?")}) == "y;A;y;");
  CHECK(typedAround({}, Script(4, waits("Press Enter"))) == "y;A;A;A;A;y;");
  CHECK(typedAround({}, Script(5, waits("Press Enter"))) == "failed");
  CHECK(typedAround({}, {exits("Bye")}) == "failed");
}

TEST_CASE("an opening question gets its answer again, but not where the offer only has its words") {
  const Script bounds{waits("Low and high?"), waits("")};
  CHECK(typedAround(bounds, {waits("More?"), bounds[0], bounds[1]},
                    {"--answer=low=1", "--answer=high=3"}) == "1;3;y;A;1;3;y;");
  CHECK(typedAround({waits("Menu:")}, {waits("Menu:")}, {"--answer=Menu=1"}) == "1;y;1;y;");
  CHECK(typedAround({waits("Press Enter")}, {waits("Type A and press Enter")},
                    {"--answer=Press Enter="}) == ";y;A;y;");
}

}  // namespace guess::testing
