// A made-up student: one choice for each part of a program that guesses your number.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "console/strings.hpp"
#include "guess/random.hpp"
#include "guess/range.hpp"

namespace guess::testing {

enum class Opening { None, Banner, PressEnter, AsksForRange, Example };
inline constexpr std::array openingNames{"none", "a banner", "Press Enter", "asks for the range",
                                         "an example"};

enum class Asking { SheetsWords, OwnWords, AboveRequest, TwoSteps };
inline constexpr std::array askingNames{"the sheet's words", "its own", "above the request",
                                        "two steps"};

enum class Takes { SheetsReplies, Letters, Signs, OtherRightReply };
inline constexpr std::array takesNames{"h,l,y", "B,S,R", ">,<,y", "h,l,c"};

enum class Complaint { None, BeforeGuess, Alone };
inline constexpr std::array complaintNames{"none", "before the guess", "without the guess"};

enum class LastNumber { Asked, AskedInNewWords, StatedInNewWords, StatedInUsualWords };
inline constexpr std::array lastNumberNames{"asked", "asked in new words", "stated in new words",
                                            "stated in the usual words"};

enum class Chatter { None, Bounds, CountSoFar };
inline constexpr std::array chatterNames{"none", "the bounds", "the count so far"};

enum class Ending { Exits, PressEnter, ByLetter, InsistsOnWord, OnlyAtYes, UnlessNo, Menu };
inline constexpr std::array endingNames{"exits",       "Press Enter", "y or n", "yes or no",
                                        "only at yes", "unless no",   "a menu"};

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
                                     "sleeps"};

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

template <typename Choice, std::size_t size>
Choice anyOf(const std::array<const char*, size>& /*names*/, Random& random) {
  return static_cast<Choice>(random.pick({0, size - 1}));
}

// The ranges include 1 to 15, where binary search comes to a last number on every path.
inline Student randomStudent(Random& random) {
  Student student;
  student.high = random.pick({10, 16});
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
  return student;
}

inline std::string choicesOf(const Student& student) {
  const auto line = [](std::string_view part, auto choice, const auto& names) {
    return concat(part, ": ", names.at(static_cast<std::size_t>(choice)), "\n");
  };
  return concat("range: 1 to ", student.high, "\n", line("opening", student.opening, openingNames),
                "example, if any: ", student.example, "\n",
                line("a guess", student.asking, askingNames),
                line("replies", student.takes, takesNames),
                line("complaint", student.complaint, complaintNames),
                line("the last number", student.lastNumber, lastNumberNames),
                "a statement counts: ", student.countsStatement ? "yes\n" : "no\n",
                line("chatter", student.chatter, chatterNames),
                line("ending", student.ending, endingNames), line("bug", student.bug, bugNames));
}

}  // namespace guess::testing
