// A made-up student: one choice for each part of a program that guesses your number.
#pragma once

#include <array>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>

#include "console/strings.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"

namespace guess::testing {

enum class Opening {
  None,
  Banner,
  PressEnter,
  AsksIfReady,
  AsksForRange,
  Example,
  Menu,
  AsksForSecret,
  AsksForBothBounds,
  BannerWithY,
  OffersRules,
  AsksForSecretAndHints,
  HasLargeDefault,
  HasSmallDefault,
  OffersSlowMode,
};
inline constexpr std::array openingNames{"none",
                                         "a banner",
                                         "Press Enter",
                                         "asks if ready",
                                         "asks for the range",
                                         "an example",
                                         "a menu",
                                         "asks for the secret",
                                         "asks for both bounds at once",
                                         "entre 1 y 15",
                                         "Rules? (y/n)",
                                         "asks for the secret, and then for hints",
                                         "Enter for a highest number of 1000",
                                         "Enter for a highest number of 6",
                                         "Enter for a slow mode"};

enum class Asking {
  SheetsWords,
  OwnWords,
  BareNumber,
  AboveRequest,
  TwoSteps,
  WithColon,
  AboveMenu,
};
inline constexpr std::array askingNames{"the sheet's words",       "its own",   "a bare number",
                                        "above the request",       "two steps", "Is it: 8?",
                                        "above Is it: 1) too high"};

// With MineIsHigher, h and l describe the secret, and not the guess.
enum class Takes {
  SheetsReplies,
  Letters,
  Signs,
  OtherRightReply,
  OtherLowReply,
  MineIsHigher,
  Digits,
  DigitsForLetters,
};
inline constexpr std::array takesNames{"h,l,y", "B,S,R", ">,<,y", "h,l,c",
                                       "h,s,y", "l,h,y", "1,2,3", "1 - h, 2 - l, 3 - y"};

// What it does at a reply that it does not take.
enum class Complaint { None, BeforeGuess, Alone, Stops, Crashes };
inline constexpr std::array complaintNames{"none", "before the guess", "without the guess", "stops",
                                           "crashes"};

enum class LastNumber {
  Asked,
  AskedInNewWords,
  AskedWithRemark,
  StatedInNewWords,
  StatedInUsualWords
};
inline constexpr std::array lastNumberNames{"asked", "asked in new words", "asked with a remark",
                                            "stated in new words", "stated in the usual words"};

enum class Chatter {
  None,
  Bounds,
  CountSoFar,
  LowEnd,
};
inline constexpr std::array chatterNames{"none", "the bounds", "the count so far",
                                         "its low, before all else"};

enum class Ending {
  Exits,
  SaysGoodbye,
  ReadsToTheEnd,
  PressEnter,
  ByLetter,
  InsistsOnWord,
  OnlyAtYes,
  UnlessNo,
  Menu
};
inline constexpr std::array endingNames{"exits",       "says goodbye", "reads to the end",
                                        "Press Enter", "y or n",       "yes or no",
                                        "only at yes", "unless no",    "a menu"};

// Each of these is there or not, whatever the other choices are.
enum class Habit {
  HidesReplies,
  CountsInOwnWords,
  AccusesInOwnWords,
  PausesLong,
  Echoes,
  MentionsEnter,
  AwaitsEnter,
  ExplainsFirstQuestion,
  AccusesWithNumber,
  CountsWrongGuessesToo,
  BoastsOfLimit,
  CheersFirstTry,
  StatesOnOneLine,
};
inline constexpr std::array habitNames{"its question names no replies",
                                       "Attempts: 6",
                                       "Liar!",
                                       "a long pause",
                                       "it echoes each reply",
                                       "each request says to press Enter",
                                       "Enter after each hint",
                                       "a longer first question",
                                       "a number in its accusation",
                                       "Wrong guesses: 5",
                                       "I always win within 4 guesses",
                                       "First try!",
                                       "a question on the line of its statement"};

// Up to AccusesAfterRightGuess, these are the manual's table of usual bugs.
enum class Bug {
  None,
  LowKeepsGuess,
  HighKeepsGuess,
  BranchDoesNotRun,
  GuessWorkedOutOnce,
  SwappedBranches,
  NoLowInMiddle,
  LowStartsBelow,
  HighStartsShort,
  MovesByTwo,
  StopsAtLastNumber,
  TooFewGuesses,
  LoopGoesOn,
  ElseTakesAll,
  NoTestForCheating,
  BoundsSetOnce,
  CountSetOnce,
  CountStartsAtOne,
  CountSkipsRightGuess,
  AccusesAfterRightGuess,
  AccusesForEver,
  CrashesAtAccusation,
  AsksLastNumberForEver,
  BadStatus,
  Sleeps,
  SameAfterBothHints,
  CrashesAtFirstHint,
  SaysNothingAtGap,
  GivesUpWithBounds,
  OpensByClock,
  AlwaysPlaysAgain,
  CrashesBeforeFirstGuess,
  ReadsTwice,
  CountsUp,
  MissesBothEnds,
  SaysItIsStuck,
  SlowByChance,
  RandomOnHintedSide,
  IgnoresHintsAtRandom,
  StatesWithoutCount,
  TakesAnyForLastNumber,
};
inline constexpr std::array bugNames{"none",
                                     "low = guess",
                                     "high = guess",
                                     "a branch does not run",
                                     "the guess is worked out once",
                                     "swapped branches",
                                     "(high - low) / 2",
                                     "low starts at 0",
                                     "high starts short",
                                     "moves by 2",
                                     "while (low < high)",
                                     "too few guesses",
                                     "the loop goes on",
                                     "an else takes all",
                                     "no test for cheating",
                                     "bounds set once",
                                     "count set once",
                                     "count starts at 1",
                                     "count skips the right guess",
                                     "accuses after the right guess",
                                     "accuses for ever",
                                     "crashes at the accusation",
                                     "asks the last number for ever",
                                     "a bad status",
                                     "sleeps",
                                     R"(r == "h" or "H")",
                                     "crashes at the first hint",
                                     "says nothing at a gap",
                                     "gives up with its bounds",
                                     "opens by the clock",
                                     "always plays again",
                                     "crashes before its first guess",
                                     "reads twice",
                                     "counts up",
                                     "misses both ends",
                                     "I am stuck at 7",
                                     "slow in some games, by chance",
                                     "random on the hinted side",
                                     "random, whatever the hints",
                                     "no count after its statement",
                                     "while (low < high), and then its last number"};

struct Student {
  Number high = 12;  // the sheet's range starts at 1
  Opening opening = Opening::None;
  Number example = 4;
  Asking asking = Asking::SheetsWords;
  Takes takes = Takes::SheetsReplies;
  Complaint complaint = Complaint::None;
  LastNumber lastNumber = LastNumber::Asked;
  bool countsStatement = true;
  Chatter chatter = Chatter::None;
  Ending ending = Ending::Exits;
  Bug bug = Bug::None;
  std::set<Habit> habits = {};

  [[nodiscard]] bool has(Habit habit) const { return habits.contains(habit); }
  [[nodiscard]] bool isToldSecret() const {
    return opening == Opening::AsksForSecret || opening == Opening::AsksForSecretAndHints;
  }
  // Binary search guesses it second, so it is denied in many games.
  [[nodiscard]] Number numberToTell() const { return (1 + high) / 2 / 2; }
  [[nodiscard]] bool guessesAtRandom() const {
    return bug == Bug::RandomOnHintedSide || bug == Bug::IgnoresHintsAtRandom;
  }
  [[nodiscard]] bool statesLastNumber() const {
    return lastNumber == LastNumber::StatedInNewWords ||
           lastNumber == LastNumber::StatedInUsualWords;
  }
};

inline bool playsAgainAt(Ending ending, std::string_view reply) {
  switch (ending) {
    case Ending::ByLetter:
      return reply == "y";
    case Ending::InsistsOnWord:
    case Ending::OnlyAtYes:
      return reply == "yes";
    case Ending::UnlessNo:
      return reply != "no";
    case Ending::Menu:
      return reply == "1";
    default:
      return false;
  }
}

// The reply with which it plays again. Any will do for one that never does.
inline std::string againReplyOf(const Student& student) {
  for (const char* reply : {"yes", "1"}) {
    if (playsAgainAt(student.ending, reply)) {
      return reply;
    }
  }
  return "y";
}

template <typename Choice, std::size_t size>
Choice anyOf(const std::array<const char*, size>& /*names*/, Random& random) {
  return static_cast<Choice>(random.pick({0, size - 1}));
}

// Some choices make no sense together, or would hide one another from any reader of the output.
inline void reconcile(Student& student) {
  if (student.isToldSecret()) {
    student.bug = Bug::None;
  }
  if (student.bug == Bug::SwappedBranches && student.takes == Takes::MineIsHigher) {
    student.takes = Takes::SheetsReplies;
  }
  if (student.bug == Bug::AccusesAfterRightGuess) {
    student.habits.erase(Habit::AccusesInOwnWords);
  }
  if (student.asking == Asking::AboveMenu) {
    student.takes = Takes::Digits;
  }
  if (student.bug != Bug::None) {
    student.habits.erase(
        Habit::AccusesWithNumber);  // at a missed secret, that would be a statement
  }
  if (student.bug == Bug::ReadsTwice && student.asking == Asking::TwoSteps) {
    student.asking = Asking::SheetsWords;
  }
  if (student.bug == Bug::CountsUp && student.example == 1) {
    student.example = 2;
  }
  if (student.bug == Bug::AlwaysPlaysAgain) {
    student.ending = Ending::ByLetter;
  }
  if (student.opening == Opening::Menu) {
    student.ending = Ending::Menu;
    student.bug = student.bug == Bug::AlwaysPlaysAgain ? Bug::None : student.bug;
  }
  // An echo would pass for a bare guess, or would break a silent wait.
  if (student.asking == Asking::BareNumber || student.opening == Opening::AsksForBothBounds ||
      student.bug == Bug::ReadsTwice) {
    student.habits.erase(Habit::Echoes);
  }
  if (student.bug == Bug::StatesWithoutCount && !student.statesLastNumber()) {
    student.lastNumber = LastNumber::StatedInUsualWords;
  }
  if (student.has(Habit::CountsWrongGuessesToo) || student.has(Habit::BoastsOfLimit)) {
    student.habits.insert(Habit::CountsInOwnWords);
  }
  // These keep no bounds to guess between, so they come to no last number.
  if (student.guessesAtRandom()) {
    student.lastNumber = LastNumber::Asked;
  }
  if (student.bug == Bug::OpensByClock && student.high > 15) {
    student.high = 15;  // some larger ranges have a try to spare, so any first guess would do
  }
}

// The ranges include 1 to 15, where binary search comes to a last number on every path.
inline Student randomStudent(Random& random) {
  Student student;
  student.high = random.chance(1, 4) ? random.pick({17, 40}) : random.pick({10, 16});
  student.opening = anyOf<Opening>(openingNames, random);
  student.example = random.pick({1, student.high + 1});
  student.asking = anyOf<Asking>(askingNames, random);
  student.takes = random.chance(1, 2) ? Takes::SheetsReplies : anyOf<Takes>(takesNames, random);
  student.complaint = anyOf<Complaint>(complaintNames, random);
  student.lastNumber = anyOf<LastNumber>(lastNumberNames, random);
  student.countsStatement = random.chance(1, 2);
  student.chatter = anyOf<Chatter>(chatterNames, random);
  student.ending = anyOf<Ending>(endingNames, random);
  student.bug = random.chance(1, 4) ? Bug::None : anyOf<Bug>(bugNames, random);
  for (std::size_t habit = 0; habit < habitNames.size(); ++habit) {
    if (random.chance(1, 5)) {
      student.habits.insert(static_cast<Habit>(habit));
    }
  }
  reconcile(student);
  return student;
}

inline std::string choicesOf(const Student& student) {
  const auto line = [](std::string_view part, auto choice, const auto& names) {
    return concat(part, ": ", names.at(static_cast<std::size_t>(choice)), "\n");
  };
  std::string habits;
  for (const Habit habit : student.habits) {
    habits += line("habit", habit, habitNames);
  }
  return concat(
      "range: 1 to ", student.high, "\n", line("opening", student.opening, openingNames),
      "example, if any: ", student.example, "\n", line("a guess", student.asking, askingNames),
      line("replies", student.takes, takesNames),
      line("complaint", student.complaint, complaintNames),
      line("the last number", student.lastNumber, lastNumberNames),
      "a statement counts: ", student.countsStatement ? "yes\n" : "no\n",
      line("chatter", student.chatter, chatterNames), line("ending", student.ending, endingNames),
      line("bug", student.bug, bugNames), habits);
}

}  // namespace guess::testing
