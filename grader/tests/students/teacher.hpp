// A made-up teacher, who adds only the options that a note names. For their values, the teacher
// looks at the student's program. Once a note asks for no more words, the teacher adds --strict.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/strings.hpp"
#include "console/typed.hpp"
#include "students/sheet.hpp"
#include "students/student.hpp"
#include "support/text.hpp"
#include "text/quoting.hpp"

namespace guess::testing {

class Teacher {
 public:
  Teacher(Student student, CommandLine sheet)
      : student_(std::move(student)), sheet_(std::move(sheet)) {}

  // Takes the first piece of advice that adds something true. False if the note has none.
  bool follow(const std::string& note) {
    const std::vector<std::string> parts = linesOf(grade::replaced(note, " / ", "\n"));
    return std::any_of(parts.begin(), parts.end(),
                       [this](const std::string& part) { return followPart(part); });
  }

  // The sheet, and all that the teacher has added.
  [[nodiscard]] CommandLine command() const {
    CommandLine words = sheet_;
    for (const std::string& option : given_) {
      words.insert(words.end(), {"--for=program", option});
    }
    return words;
  }

 private:
  bool followPart(const std::string& part) {
    constexpr std::string_view lead = "--for program ";
    if (!contains(part, lead)) {
      return false;
    }
    const std::string advice = part.substr(part.find(lead) + lead.size());
    if (advice == "--strict") {
      return give({advice});
    }
    const std::string name = advice.substr(0, advice.find(' '));
    return take(name, grade::replaced(advice.substr(name.size() + 1), "'", ""));
  }

  // False if they are all there already.
  bool give(const CommandLine& options) {
    const std::size_t before = given_.size();
    for (const std::string& option : options) {
      if (!isIn(sheet_, option) && !isIn(given_, option)) {
        given_.push_back(option);
      }
    }
    return given_.size() > before;
  }

  static bool isIn(const CommandLine& options, const std::string& option) {
    return std::find(options.begin(), options.end(), option) != options.end();
  }

  bool giveReplies() {
    CommandLine options;
    coverReplies(student_, options);
    return give(options);
  }

  bool take(const std::string& name, const std::string& value) {
    if (name == "--replies") {
      return giveReplies();
    }
    if (name == "--again") {
      return give({"--again=" + againReplyOf(student_)});
    }
    if (name == "--answer") {
      return answer(value.substr(0, value.find('=')));
    }
    if (name == "--count") {
      return isCount(value) && give({"--count=" + value});
    }
    if (name == "--timeout") {
      return give({"--timeout=30"});
    }
    if (name == "--prompt" && !isPrompt(value)) {
      return giveUsualPrompt();
    }
    if (name == "--cheat" && !isAccusation(value)) {
      return false;
    }
    return give({concat(name, "=", value)});
  }

  [[nodiscard]] bool isPrompt(const std::string& words) const {
    return words == "Is it" || words == "How about" || words == "It must be" ||
           words == "Your number is" || (words == "{}" && student_.asking == Asking::BareNumber);
  }

  // The note has offered the words of some other number.
  bool giveUsualPrompt() {
    if (student_.asking == Asking::BareNumber) {
      return give({"--prompt={}"});
    }
    return student_.asking == Asking::OwnWords && give({"--prompt=How about"});
  }

  [[nodiscard]] bool isCount(const std::string& words) const {
    return words == "Attempts: {}" ||
           (words == "Guesses so far: {}" && student_.bug == Bug::StatesWithoutCount);
  }

  static bool isAccusation(const std::string& words) {
    return words == "You cheated" || words == "Liar!";
  }

  bool answer(const std::string& words) {
    if (words == "WORDS" || contains(words, "Lowest and highest")) {
      return give({"--answer=Lowest=1", concat("--answer=highest=", student_.high)});
    }
    const bool hasGuess = words.find_first_of(decimalDigits) != std::string::npos;
    if (hasGuess && !contains(words, "Press Enter to start")) {
      return false;
    }
    if (contains(words, "High or low")) {
      return giveReplies();
    }
    const std::optional<std::string> reply = replyTo(words);
    return reply && give({concat("--answer=", words, "=", *reply)});
  }

  // Nothing if the words are no question, or are the request for a reply to a guess.
  [[nodiscard]] std::optional<std::string> replyTo(const std::string& words) const {
    struct Known {
      std::string_view words;
      std::string reply;
    };
    const std::vector<Known> questions{
        {"Press Enter", ""},
        {"Your name", "Al"},
        {"Lowest", "1"},
        {"Highest", concat(student_.high)},
        {"Which number", concat(student_.numberToTell())},
        {"Ready", "y"},
        {"Rules", "n"},
        {"Fast or slow", "f"},
        {"Play again", student_.ending == Ending::ByLetter ? "n" : "no"},
        {"Your choice", student_.opening == Opening::Menu ? "1" : "2"},
        {"Quit", "2"}};
    for (const Known& known : questions) {
      if (contains(words, known.words)) {
        return known.reply;
      }
    }
    return std::nullopt;
  }

  Student student_;
  CommandLine sheet_;
  CommandLine given_;
};

}  // namespace guess::testing
