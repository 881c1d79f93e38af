#include <cstddef>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "guess/random.hpp"
#include "support/catch.hpp"
#include "support/session.hpp"

namespace guess::testing {
namespace {

template <typename Item>
const Item& anyOf(const std::vector<Item>& items, Random& random) {
  return items[static_cast<std::size_t>(random.pick({0, std::ssize(items) - 1}))];
}

// Mostly lines of one kind, so that games get somewhere before the noise ends them.
std::string randomInput(Random& random) {
  static const std::vector<Words> kinds{{"0", "1", "2", "3", "50", "99"},
                                        {"1", "2", "y", "y", "N"},
                                        {"h", "l", "HIGH", "low", "h", "l", "y"},
                                        {"higher", "lower", "higher", "lower", "correct"},
                                        {"", " ", "-1", "q", "\r", "\xEF\xBB\xBF", "+"}};
  const Words& usual = anyOf(kinds, random);
  std::string input;
  for (Count lines = random.pick({0, 30}); lines > 0; --lines) {
    input += anyOf(random.chance(9, 10) ? usual : anyOf(kinds, random), random);
    input += random.chance(29, 30) ? '\n' : static_cast<char>(random.pick({0, 255}));
  }
  return input;
}

}  // namespace

TEST_CASE("random options and input always end in a documented status") {
  const Words options{"--reverse",
                      "--reverse",
                      "--once",
                      "--bot",
                      "--coach",
                      "--coach",
                      "--devious",
                      "--forgiving",
                      "--tries=3",
                      "--lies=1",
                      "--lies=5",
                      "--secret=2",
                      "--max=3",
                      "--min=3",
                      "--seed=9",
                      "--strategy=random",
                      "--strategy=perfect",
                      "--min=-1000000000000000000",
                      "--max=1000000000000000000"};
  Random random(1);
  std::set<ExitStatus> seen;
  for (int game = 0; game < 5000; ++game) {
    Words arguments;
    for (Count count = random.pick({0, 5}); count > 0; --count) {
      arguments.push_back(anyOf(options, random));
    }
    const Session session = play(arguments, randomInput(random));
    CAPTURE(game, session.status, session.out, session.err);
    REQUIRE(endedAsDocumented(session));
    seen.insert(session.status);
  }
  CHECK(seen.size() == 5);
}

}  // namespace guess::testing
