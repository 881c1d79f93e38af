// What the coach says about a round, beyond its table.
#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "cli/program.hpp"
#include "coach/lesson.hpp"
#include "coach/report.hpp"
#include "guess/exact_search.hpp"
#include "guess/random.hpp"
#include "guess/round.hpp"
#include "support/catch.hpp"
#include "support/effort.hpp"
#include "support/session.hpp"

namespace guess::testing {

TEST_CASE("with lies, the totals add up with luck") {
  CHECK(contains(play({"--lies=1", "--coach", "--once", "--seed=20261226"},
                      "50\n75\n88\n82\n77\n76\n62\n68\n71\n")
                     .out,
                 "\n9 guesses: par 10.00, choices cost 1.00, luck saved 2.00\n"));
  CHECK(contains(play({"--devious", "--coach", "--max=0"}, "0\n").out, "choices cost 0.00\n"));
}

TEST_CASE("luck is explained once, after the first round that has a figure for it") {
  const std::string out =
      play({"--coach", "--secret=5", "--secret=5", "--secret=5"}, "1\ngive up\ny\n5\ny\n5\n").out;
  CHECK(out.find("Luck:") > out.find("luck saved"));
  CHECK(out.find("Luck:") < out.rfind("luck saved"));
  CHECK(out.find("Luck:") == out.rfind("Luck:"));
}

TEST_CASE("against the devious host, the coach shows where the round was lost") {
  const auto review = [](std::string_view tries, std::string_view host = "--devious") {
    return play({host, "--lies=1", tries, "--coach", "--once", "--seed=4"},
                "50\n25\n38\n44\n49\n73\n")
        .out;
  };
  CHECK(contains(review("--tries=10"), "lost at guess 4, the first slip: after 44, "));
  CHECK_FALSE(contains(review("--tries=10"), "First slip"));
  CHECK_FALSE(contains(review("--tries=10"), "in time"));
  CHECK(contains(review("--tries=9"), "lost from the start"));
  CHECK_FALSE(contains(review("--tries=11"), "lost"));
  CHECK_FALSE(contains(review("--tries=9", "--secret=0"), "lost"));  // luck could still win it

  // Seven numbers take three guesses, so a fourth try forgives the first slip but not the second.
  const std::string twoRounds =
      play({"--devious", "--max=6", "--tries=4", "--coach"}, "0\n0\n0\n0\ny\n3\n").out;
  CHECK(contains(twoRounds, "First slip: guess 1 (0) "));
  CHECK(contains(twoRounds, "lost at guess 2: "));
  CHECK(twoRounds.find("was lost") == twoRounds.rfind("was lost"));
}

TEST_CASE("the first slip is named by its turn, since a number may be guessed again") {
  CHECK(contains(
      play({"--coach", "--secret=30", "--lies=1", "--seed=2"}, "50\n50\n50\n20\n20\n20\n30\n").out,
      "First slip: guess 2 (50) gave up"));
}

TEST_CASE("after cheating, the coach shows how the two ends crossed") {
  const auto closing = [](Words options, const std::string& answers) {
    options.insert(options.end(), {"--reverse", "--coach"});
    return play(options, answers).out;
  };
  CHECK(contains(closing({}, "h\nl\nl\nh\nh\nh\n"),
                 "high.\nNo number is left: yours must be at least 38, and also at most 37.\n"));
  for (const auto* strategy : {"--strategy=bisect", "--strategy=random", "--strategy=perfect"}) {
    CHECK(contains(closing({"--max=3", strategy}, "l\nl\nl\n"), "at least 4, and also at most 3."));
  }
  CHECK(contains(closing({"--min=-1000000000000000000", "--max=-1000000000000000000"}, "h\n"),
                 "most\n-1000000000000000001.\n"));
  CHECK(closing({"--max=1", "--lies=1"}, "h\n").ends_with("\n1 guess, and no number is left.\n"));
}

TEST_CASE("no tip comes between the lines of the proof") {
  std::istringstream in("h\nl\nl\nh\nh\nh\n");
  std::ostringstream screen;
  const Words options{"--reverse", "--coach"};
  CHECK(runProgram(options, {in, screen, screen, {.showsInput = true}}, 0) == ExitStatus::Cheating);
  CHECK(contains(screen.str(), "too high.\nNo number is left"));
  CHECK(linesOf(screen.str()).back().starts_with("An honest mistake?"));
}

TEST_CASE("right after a slip with one lie, the coach works its rule through on that position") {
  CHECK(contains(
      play({"--lies=1", "--tries=10", "--coach", "--once", "--seed=20261226"}, "50\n75\n88\n94\n")
          .out,
      "94\nGuess lower\n\nThat was a slip: a guess that can cost a turn. Here is the count before "
      "it:\n"
      "  51 to 74 need 1 lie: 24\n"
      "  76 to 87 need no lie: 12 x 3 = 36\n"
      "  89 to 99 need 1 lie: 11\n"
      "That makes 71. Half the count, rounded up, is 36.\n"
      "It takes 24 to reach 74. That leaves 12.\n"
      "At three to a number, that covers 4 numbers, starting with 76.\n"
      "So the rule gave 79, one of the best guesses then."));
  // At the start all count three times, and no run comes before the one in which the counting ends.
  CHECK(contains(play({"--lies=1", "--coach", "--devious", "--seed=1"}, "10\n").out,
                 "is 150.\nAt three to a number, that covers 50 numbers, starting with 0.\n"));
}

TEST_CASE("a slip that was the rule's own guess is called so, and the figures stay") {
  const auto review = [](std::string_view tries, const std::string& input) {
    return play({"--coach", "--lies=1", tries, "--seed=20260310"}, input).out;
  };
  const std::string byRule = "49\n32\n43\n33\n39\n36\n38\n37\n34\n";
  CHECK(contains(review("--tries=10", byRule),
                 "9 guesses: par 10.00, choices cost 1.00, luck saved 2.00\n"
                 "First slip: guess 6 (36) gave up the shortest guaranteed win.\n"
                 "The rule gave 36 and still wins in 10, though another guess was quicker.\n"));
  CHECK(contains(review("--tries=6", "49\n32\n43\n33\n39\n36\n"),
                 "The rule gave 36, but from there it can take 10"));
  CHECK_FALSE(contains(review("--tries=10", "49\n32\n43\n33\n39\n42\ngive up\n"), "The rule gave"));
  const std::string twoRounds = review("--tries=10", byRule + "y\n49\ngive up\n");
  CHECK(twoRounds.find("The rule gave") == twoRounds.rfind("The rule gave"));
}

TEST_CASE("a player who guesses with one lie and a coach hears the rule before the first guess") {
  const std::string out =
      play({"--lies=1", "--coach", "--secret=5", "--secret=5"}, "5\ny\n5\nn\n").out;
  const std::size_t rule = out.find("up from the lowest number");
  CHECK(rule < out.find("Enter a guess"));
  CHECK(out.find("Rule:") == out.rfind("Rule:"));
  for (const Words& options : {Words{"--lies=1"}, Words{"--coach"}, Words{"--lies=2", "--coach"},
                               Words{"--lies=1", "--coach", "--reverse"}}) {
    CHECK_FALSE(contains(play(options, "").out, "Rule:"));
  }
}

TEST_CASE("with the coach, ? shows the position, its key and the rule, and changes nothing") {
  const Words hard{"--devious", "--lies=1", "--tries=10", "--coach", "--seed=1"};
  const std::string plain = play(hard, "49\n66\n80\n").out;
  std::string asked = play(hard, "49\n66\n ? \n80\n").out;
  const std::size_t start = asked.find("Enter a guess: ?");
  const std::size_t length = asked.find("Enter a guess: 80") - start;
  const std::string reminder = asked.substr(start, length);
  CHECK(
      contains(reminder, "49 left, win in 8\n   50 to 65 need 1 lie; 67 to 99 need no lie\n(# ="));
  CHECK(contains(reminder, ruleForOneLie));
  CHECK(asked.erase(start, length) == plain);
  CHECK(contains(play({"--coach"}, "?\n").out, "0 to 99: 100 left, win in 7\n(# = possible"));
}

TEST_CASE("anywhere else, ? is invalid and is not offered") {
  for (const Words& options : {Words{}, Words{"--coach", "--bot"}, Words{"--reverse"}}) {
    const Session session = play(options, "?\n");
    CHECK(session.status == ExitStatus::InvalidInput);
    CHECK_FALSE(contains(session.out + session.err, "Type ?"));
  }
  CHECK(play({"--coach", "--secret=1"}, "1\n?\n").status == ExitStatus::InvalidInput);
}

TEST_CASE("after a win of three guesses that cost nothing, the coach names a harder game, once") {
  const std::string good = "49\n24\n11\n";
  const std::string twice =
      play({"--coach", "--secret=11", "--secret=11"}, good + "y\n" + good).out;
  CHECK(contains(twice, "\n  guess --coach --devious --tries 7\n"));
  CHECK(contains(twice, "\nYour choices cost nothing. "));
  CHECK(twice.find("harder") == twice.rfind("harder"));

  CHECK_FALSE(contains(play({"--coach", "--secret=24"}, "49\n24\n").out, "harder"));
  CHECK_FALSE(contains(play({"--coach", "--secret=1"}, "49\n24\n1\n").out, "harder"));
  CHECK_FALSE(contains(play({"--coach", "--secret=1"}, good).out, "harder"));
  CHECK_FALSE(contains(play({"--coach", "--secret=11", "--lies=4"}, good).out, "harder"));
  CHECK_FALSE(contains(play({"--coach", "--secret=11", "--bot"}, good).err, "harder"));
}

TEST_CASE("a good win with a lie leads to the devious host, who keeps the lie") {
  // With a lie, 0 to 3 needs four guesses, so there is time to try each number in turn.
  const std::string out =
      play({"--coach", "--lies=1", "--max=3", "--secret=3", "--seed=1"}, "0\n1\n2\n3\n").out;
  CHECK(contains(out, "dodges:\n  guess --coach --devious --lies 1 --tries 10\n"));
}

TEST_CASE("the devious host leads to one lie, and that to two") {
  // Of 0 to 3, the host must keep 2 and 3. Either is a best guess, and then the other is right.
  CHECK(contains(play({"--coach", "--devious", "--max=3"}, "1\n2\n3\n").out, "--devious --lies 1"));
  CHECK(contains(play({"--coach", "--devious", "--lies=1", "--seed=1"},
                      "49\n66\n80\n88\n93\n96\n94\n95\n98\n97\n")
                     .out,
                 ":\n  guess --coach --devious --lies 2 --tries 13\n"));
  const std::string tiny =
      play({"--coach", "--devious", "--lies=1", "--min=1", "--max=3", "--seed=17"}, "3\n1\n2\n")
          .out;
  CHECK(contains(tiny, "Your choices cost nothing."));
  CHECK_FALSE(contains(tiny, "hardest"));
  CHECK(shortestWinOn({0, 99}, 2) == 13);
}

TEST_CASE("two lies lead to 150 numbers in the same tries, and there the ladder ends") {
  CHECK(nextHarderGame(Luck::IsGone, 2, 100)
            .ends_with(":\n  guess --coach --devious --lies 2 --max 149 --tries 13\n"));
  CHECK(nextHarderGame(Luck::Counts, 2, 150).ends_with(" --devious --lies 2 --tries 13\n"));
  CHECK(nextHarderGame(Luck::IsGone, 2, 150) == "\nYour choices cost nothing.\n");
  CHECK(nextHarderGame(Luck::IsGone, 3, 100) == "\nYour choices cost nothing.\n");
  CHECK(shortestWinOn({0, 149}, 2) == 13);
}

TEST_CASE("a round that is lost gets no call to count on") {
  const auto afterSlip = [](std::string_view tries) {
    return play({"--coach", "--devious", "--lies=1", tries}, "10\n").out;
  };
  CHECK(contains(afterSlip("--tries=11"), "Now count"));
  CHECK_FALSE(contains(afterSlip("--tries=10"), "Now count"));
  CHECK(contains(afterSlip("--tries=10"), "cannot be won"));
}

TEST_CASE(
    "with --coach or --forgiving, giving up loses the round and leads to the usual question") {
  for (const auto* option : {"--coach", "--forgiving"}) {
    const Session session = play({option, "--secret=5", "--tries=3"}, "1\nGive  Up\nn\n");
    CHECK(session.status == ExitStatus::Finished);
    CHECK(contains(session.out, "Up\n\nThe number was 5.\n"));
    CHECK(contains(session.out, "play again?"));
    CHECK(play({option, "--once"}, "give up\n").status == ExitStatus::NotFound);
  }
  CHECK(contains(play({"--coach", "--secret=5", "--secret=5"}, "1\ngive up\ny\n5\n").out,
                 "You won 1 of 2"));
  CHECK(play({}, "give up\n").status == ExitStatus::InvalidInput);
  CHECK(play({"--coach", "--bot"}, "give up\n").status == ExitStatus::InvalidInput);
}

TEST_CASE("the coach forgives a typo at a terminal, but not in a script") {
  const Words coached{"--coach", "--secret=5", "--secret=5"};
  const std::string input = "5o\n100\n5\nyes\n5\nq\n";
  CHECK(contains(play(coached, input, {.showsInput = true}).out, "You won 2 of 2"));
  CHECK(play(coached, input).status == ExitStatus::InvalidInput);
  CHECK(play({"--coach", "--bot"}, input, {.showsInput = true}).status == ExitStatus::InvalidInput);
}

TEST_CASE("at a terminal with the coach, a refusal points to the ways on") {
  const auto afterRefusal = [](const Words& options, const std::string& word) {
    return linesOf(play(options, word + "\n", {.showsInput = true}).err).back();
  };
  for (const auto* word : {"hint", "exit", "I give up"}) {
    CHECK(afterRefusal({"--coach"}, word) ==
          "Type ? for help, \"give up\" to end this round, or q to leave.");
  }
  CHECK(afterRefusal({"--coach", "--reverse"}, "exit") == "Type ? for help, or q to leave.");
  CHECK(afterRefusal({"--forgiving"}, "exit").starts_with("guess: expected"));
}

TEST_CASE("the lesson is given once a run, and only after a slip with one lie") {
  const auto coached = [](std::string_view lies, const std::string& input) {
    return play({lies, "--coach", "--secret=50", "--secret=50", "--secret=50"}, input).out;
  };
  const std::string out = coached("--lies=1", "50\ny\n0\n50\ny\n0\n50\nn\n");
  REQUIRE(contains(out, "a slip"));
  CHECK(out.find("a slip") > out.find("play again"));
  CHECK(out.find("a slip") < out.find("play again", out.find("play again") + 1));
  CHECK(out.find("a slip") == out.rfind("a slip"));
  CHECK_FALSE(contains(coached("--lies=0", "0\n50\n"), "a slip"));
  CHECK_FALSE(contains(coached("--lies=2", "0\n50\n"), "a slip"));
}

TEST_CASE("the worked count does not name the guess that the rule gives next") {
  // The third 49 changes nothing, so the count after it is the count before it.
  const Candidates position =
      Round({0, 99}, 1).candidates().after(49, Hint::Higher).after(49, Hint::Higher);
  ExactSearch search;
  const std::string text = workedCount(position, position.after(49, Hint::Higher), search);
  CHECK(contains(text, "That makes 150."));
  CHECK_FALSE(contains(text, "74"));
}

TEST_CASE("the ending of a lost round with a lie fits a screen") {
  const std::string out = play({"--lies=1", "--tries=10", "--coach", "--once", "--seed=20261226"},
                               "50\n75\n88\n94\n97\n99\n98\n25\n12\n6\n")
                              .out;
  CHECK(linesOf(out.substr(out.find("Out of tries"))).size() < 24);
}

TEST_CASE("the rule's example is always a best guess, and is left out where it would not be") {
  Random random(1);
  ExactSearch search;
  int leftOut = 0;
  for (int trial = 0; trial < inFullOrElse(2000, 500); ++trial) {
    const Range range{1, random.pick({20, 130})};
    Candidates position = Round(range, 1).candidates();
    position =
        position.after(random.pick(range), Hint::Higher).after(random.pick(range), Hint::Lower);
    const std::string text = workedCount(position, Round({0, 0}, 1).candidates(), search);
    constexpr std::string_view lead = "the rule gave ";
    if (!contains(text, lead)) {
      ++leftOut;
      continue;
    }
    const Number guess = std::stoll(text.substr(text.find(lead) + lead.size()));
    const int after = std::max(search.shortestWin(position.after(guess, Hint::Higher)),
                               search.shortestWin(position.after(guess, Hint::Lower)));
    REQUIRE(after == search.shortestWin(position) - 1);
  }
  CHECK(leftOut > 0);
}

TEST_CASE("losing to the devious host at a terminal points to the coach, once, if it can help") {
  const auto tips = [](Words options, bool atTerminal = true) {
    options.emplace_back("--tries=1");
    return play(options, "0\ny\n0\nn\n", {.showsInput = atTerminal}).err;
  };
  CHECK(tips({"--devious"}) == "With --coach, the game shows where the round was lost.\n");
  CHECK(tips({"--devious"}, false).empty());
  CHECK(tips({"--devious", "--coach"}).empty());
  CHECK(tips({"--devious", "--max=0"}).empty());
  CHECK(tips({"--devious", "--lies=4"}).empty());
  CHECK(tips({"--secret=5", "--secret=5"}).empty());
}

TEST_CASE("each game with lies says what it is to need one, once unless it is asked") {
  const auto timesExplained = [](Words options, const std::string& input) {
    options.emplace_back("--coach");
    const std::vector<std::string> lines = linesOf(play(options, input).out);
    return std::count_if(lines.begin(), lines.end(), [](const std::string& line) {
      return contains(line, "if it can be the secret only when");
    });
  };
  CHECK(timesExplained({"--devious", "--lies=2", "--tries=13"}, "49\n60\n") == 1);
  CHECK(timesExplained({"--devious", "--lies=2", "--tries=13"}, "49\n?\n") == 2);
  CHECK(timesExplained({"--devious", "--lies=1"}, "49\n") == 1);
  CHECK(timesExplained({"--reverse", "--lies=1"}, "h\n") == 1);
  CHECK(timesExplained({"--devious"}, "49\n?\n") == 0);
}

}  // namespace guess::testing
