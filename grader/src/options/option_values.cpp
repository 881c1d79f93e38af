#include "options/option_values.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <iomanip>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "common/protocol.hpp"
#include "console/line.hpp"
#include "console/strings.hpp"
#include "console/typed.hpp"
#include "guess/range.hpp"
#include "text/pattern.hpp"
#include "text/readable.hpp"

namespace guess::grade {
namespace {

// Some terminals take no line of over 255 bytes.
constexpr std::size_t longestReply = 200;

// Unlike OptionValue::refuse it blames no alphabet, since a talking program may use any.
[[noreturn]] void refuse(OptionValue value, std::string_view wanted) {
  throw UsageError(concat(value.option, " needs ", wanted, ", not \"", readable(value.text), "\""));
}

// The parts between separators, each without the spaces around it.
std::vector<std::string> listIn(std::string_view text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(concat(text, separator));
  for (std::string part; std::getline(stream, part, separator);) {
    parts.emplace_back(trimmed(part));
  }
  return parts;
}

// A text that the grader is to look for.
std::string patternIn(std::string_view text, OptionValue value, std::string_view wanted) {
  if (std::all_of(text.begin(), text.end(), isWhiteSpace)) {
    refuse(value, wanted);
  }
  for (const char c : text) {
    if (isControlByte(c) && !isWhiteSpace(c)) {
      refuse(value, "text without control characters");
    }
  }
  return std::string(text);
}

void requireTypable(const std::vector<std::string>& replies, OptionValue value) {
  for (const std::string& reply : replies) {
    if (reply.size() > longestReply || std::any_of(reply.begin(), reply.end(), isControlByte)) {
      refuse(value,
             concat("replies of up to ", longestReply, " bytes, without control characters"));
    }
  }
}

bool areDistinct(const std::string& one, const std::string& other) {
  return !one.empty() && !other.empty() && one != other;
}

}  // namespace

// "0.25" is read as the digits 0250, in milliseconds.
std::chrono::milliseconds timeoutIn(OptionValue value) {
  const std::size_t point = value.text.find('.');
  const std::string_view whole = value.text.substr(0, point);
  std::string fraction;
  if (point != std::string_view::npos) {
    fraction = value.text.substr(point + 1);
  }
  const bool isPlain =
      fraction.size() <= 3 && fraction.find_first_not_of(decimalDigits) == std::string::npos;
  fraction.resize(3, '0');
  const std::optional<Count> milliseconds = parseInteger<Count>(concat(whole, fraction));
  if (!isPlain || !milliseconds || !Range{1, longestTimeout.count()}.contains(*milliseconds)) {
    value.refuse("seconds from 0.001 to 3600, with at most three decimals",
                 isPrintable(value.text) ? "" : noteOnDigits(value.text));
  }
  return std::chrono::milliseconds(*milliseconds);
}

std::string inSeconds(std::chrono::milliseconds time) {
  std::ostringstream text;
  text << std::setprecision(7) << std::chrono::duration<double>(time).count();
  return text.str();
}

Game gameWithSecretIn(OptionValue value) {
  if (!value.text.ends_with(".5")) {
    return {Game::Kind::Secret, value.asNumber()};
  }
  value.text.remove_suffix(2);
  const Number whole = value.asNumber();
  return {Game::Kind::Gap, value.text.starts_with('-') ? whole - 1 : whole};
}

std::vector<Hint> scriptIn(OptionValue value) {
  std::vector<Hint> script;
  for (const std::string& word : listIn(value.text, ',')) {
    const std::optional<Hint> hint = hintFromProtocol(word);
    if (!hint || hint == Hint::Correct) {
      value.refuse("the words higher and lower, with commas between");
    }
    script.push_back(*hint);
  }
  return script;
}

std::string_view optionFor(Game::Kind kind) {
  if (kind == Game::Kind::Scripted) {
    return "--hints";
  }
  return kind == Game::Kind::Devious ? "--devious" : "--secret";
}

std::string optionValueFor(const Game& game) {
  if (game.kind == Game::Kind::Gap) {
    return game.number < 0 ? concat("-", -(game.number + 1), ".5") : concat(game.number, ".5");
  }
  if (game.kind != Game::Kind::Scripted) {
    return concat(game.number);
  }
  std::vector<std::string> words;
  words.reserve(game.script.size());
  for (const Hint hint : game.script) {
    words.emplace_back(protocolWord(hint));
  }
  return joined(words, ",");
}

std::string pathIn(OptionValue value) {
  if (value.text.empty() || value.text.starts_with("--")) {
    refuse(value, "a path");
  }
  return std::string(value.text);
}

std::string promptIn(OptionValue value) {
  return patternIn(value.text, value, "the text that comes before each guess");
}

std::string cheatIn(OptionValue value) {
  return patternIn(value.text, value, "the text with which the program says that you cheat");
}

std::string lineToTypeIn(OptionValue value) {
  std::string line(value.text);
  requireTypable({line}, value);
  return line;
}

std::string countIn(OptionValue value) {
  constexpr std::string_view form = "text with {} for the count, such as 'in {} guess'";
  if (!hasNumberMark(value.text)) {
    refuse(value, form);
  }
  return patternIn(value.text, value, form);
}

// Whether the first two may be the same depends on the other options.
Replies repliesIn(OptionValue value) {
  const std::vector<std::string> replies = listIn(value.text, ',');
  if (replies.size() != 3 || !areDistinct(replies[0], replies[2]) ||
      !areDistinct(replies[1], replies[2])) {
    refuse(value, "three different replies with commas between, such as h,l,y");
  }
  requireTypable(replies, value);
  return {.tooHigh = replies[0], .tooLow = replies[1], .right = replies[2]};
}

Answer answerIn(OptionValue value) {
  constexpr std::string_view form = "a question, = and the reply, such as 'Play again?=n'";
  const std::size_t equalsSign = value.text.find('=');
  if (equalsSign == std::string_view::npos) {
    refuse(value, form);
  }
  const std::string question = patternIn(value.text.substr(0, equalsSign), value, form);
  const std::vector<std::string> replies = listIn(value.text.substr(equalsSign + 1), '|');
  requireTypable(replies, value);
  if (replies.size() == 1) {
    return {.question = question, .reply = replies[0]};
  }
  if (replies.size() != 2 || !areDistinct(replies[0], replies[1])) {
    refuse(value, "two different replies around one |, such as 'high or low?=h|l'");
  }
  return {.question = question, .reply = replies[0], .replyIfTooLow = replies[1]};
}

std::vector<std::string> optionsOfDialogue(const Talk& talk,
                                           std::optional<std::chrono::milliseconds> timeout) {
  std::vector<std::string> words;
  for (const std::string& prompt : talk.prompts) {
    words.insert(words.end(), {"--prompt", prompt});
  }
  if (talk.givenReplies) {
    words.insert(words.end(), {"--replies", talk.givenReplies->list()});
  }
  for (const Answer& answer : talk.answers) {
    words.insert(words.end(), {"--answer", answer.written()});
  }
  for (const std::string& count : talk.counts) {
    words.insert(words.end(), {"--count", count});
  }
  for (const std::string& accusation : talk.accusations) {
    words.insert(words.end(), {"--cheat", accusation});
  }
  if (timeout) {
    words.insert(words.end(), {"--timeout", inSeconds(*timeout)});
  }
  return words;
}

}  // namespace guess::grade
