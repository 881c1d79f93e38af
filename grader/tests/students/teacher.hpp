// A made-up teacher, who adds only the options that a note names. For their values, the teacher
// looks at the student's program.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "console/typed.hpp"
#include "options/talk.hpp"
#include "students/sheet.hpp"
#include "students/student.hpp"
#include "students/student_program.hpp"
#include "support/text.hpp"
#include "text/quoting.hpp"

namespace guess::testing {

class Teacher {
 public:
  explicit Teacher(const Student& student) : student_(student), replies_(repliesOf(student)) {}

  // Takes the first piece of advice that fits the student. False if the note has none.
  bool follow(const std::string& note) {
    const std::vector<std::string> parts = linesOf(grade::replaced(note, " / ", "\n"));
    return std::any_of(parts.begin(), parts.end(),
                       [this](const std::string& part) { return followPart(part); });
  }

  // The sheet, and all that the teacher has added.
  [[nodiscard]] CommandLine commandWith(CommandLine sheet) const {
    for (const std::string& option : given_) {
      sheet.insert(sheet.end(), {"--for=program", option});
    }
    return sheet;
  }

 private:
  bool followPart(const std::string& part) {
    constexpr std::string_view lead = "--for program ";
    if (!contains(part, lead)) {
      return false;
    }
    const std::string advice = part.substr(part.find(lead) + lead.size());
    const std::string name = advice.substr(0, advice.find(' '));
    return take(name, grade::replaced(advice.substr(name.size() + 1), "'", ""));
  }

  bool take(const std::string& name, const std::string& value) {
    if (name == "--replies") {
      coverReplies(student_, given_);
    } else if (name == "--again") {
      given_.push_back("--again=" + againReplyOf(student_));
    } else if (name == "--answer") {
      return answer(value.substr(0, value.find('=')));
    } else if (name == "--prompt" && !isPrompt(value)) {
      return giveUsualPrompt();
    } else if (name == "--cheat" && !isAccusation(value)) {
      return false;
    } else {
      given_.push_back(concat(name, "=", value));
    }
    return true;
  }

  [[nodiscard]] bool isPrompt(const std::string& words) const {
    return words == "Is it" || words == "How about" || words == "It must be" ||
           words == "Your number is" || (words == "{}" && student_.asking == Asking::BareNumber);
  }

  // The note has offered the words of some other number.
  bool giveUsualPrompt() {
    const std::string option =
        student_.asking == Asking::BareNumber ? "--prompt={}" : "--prompt=How about";
    const bool hasOwnWords =
        student_.asking == Asking::BareNumber || student_.asking == Asking::OwnWords;
    if (!hasOwnWords || std::count(given_.begin(), given_.end(), option) > 0) {
      return false;
    }
    given_.push_back(option);
    return true;
  }

  static bool isAccusation(const std::string& words) {
    return words == "You cheated" || words == "Liar!";
  }

  bool answer(const std::string& words) {
    if (words == "WORDS" || contains(words, "Lowest and highest")) {
      given_.insert(given_.end(),
                    {"--answer=Lowest=1", concat("--answer=highest=", student_.high)});
      return true;
    }
    const bool hasGuess = words.find_first_of(decimalDigits) != std::string::npos;
    if (hasGuess && !contains(words, "Press Enter to start")) {
      return false;
    }
    if (contains(words, "High or low")) {
      coverReplies(student_, given_);
    }
    given_.push_back(concat("--answer=", words, "=", replyTo(words)));
    return true;
  }

  [[nodiscard]] std::string replyTo(const std::string& words) const {
    struct Known {
      std::string_view words;
      std::string reply;
    };
    const std::string hints = concat(replies_.tooHigh, "|", replies_.tooLow);
    const std::vector<Known> questions{
        {"Press Enter", ""},
        {"Lowest", "1"},
        {"Highest", concat(student_.high)},
        {"Which number", "7"},
        {"Ready", "y"},
        {"Play again", student_.ending == Ending::ByLetter ? "n" : "no"},
        {"Your choice", student_.opening == Opening::Menu ? "1" : "2"},
        {"Quit", "2"},
        {"High or low", hints},
        {"right?", hints},
        {"Your reply", hints}};
    for (const Known& known : questions) {
      if (contains(words, known.words)) {
        return known.reply;
      }
    }
    return "";
  }

  Student student_;
  grade::Replies replies_;
  CommandLine given_;
};

}  // namespace guess::testing
