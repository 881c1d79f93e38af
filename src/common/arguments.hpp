// Reading a command line by a table of options, for the game and the grader alike.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "console/strings.hpp"
#include "guess/range.hpp"

namespace guess {

using Arguments = std::span<const std::string_view>;

// What main was given, without the program's own name.
[[nodiscard]] std::vector<std::string_view> argumentsAfterName(int argc, char** argv);

// The command line is wrong, and the message says how.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The value that was typed for an option. Each way to read it throws UsageError if it does not fit.
struct OptionValue {
  std::string_view option;
  std::string_view text;

  [[nodiscard]] Number asNumber() const;
  [[nodiscard]] Count asCount() const;  // 1 or more
  [[nodiscard]] std::uint64_t asSeed() const;
  [[nodiscard]] int asIntegerIn(int least, int most) const;

  [[noreturn]] void refuse(std::string_view wanted, std::string_view note = "") const;
};

// A row in a table of options. `apply` stores the option in the program's Choices.
template <typename Choices>
struct Option {
  std::string_view name;
  // The N in "--max N". It is empty if the option takes no value, and ends in ... for several.
  std::string_view placeholder;
  std::string_view help;
  void (*apply)(Choices&, OptionValue);
};

// Goes through the options at the start of a command line.
class OptionReader {
 public:
  explicit OptionReader(Arguments arguments) : unread_(arguments) {}

  // Moves to the next option and gives its name. The options end at "--", or at the first argument
  // that does not start with a hyphen.
  [[nodiscard]] std::optional<std::string_view> nextName();
  // That option's value: after its equals sign, or else the next argument. Throws UsageError.
  [[nodiscard]] OptionValue takeValue(bool valueIsExpected);

  // A further value of that option, up to the next option or "--". It may start with one hyphen.
  [[nodiscard]] std::optional<OptionValue> takeFurtherValue();

  [[nodiscard]] Arguments unread() const { return unread_; }

 private:
  std::string_view takeArgument();

  Arguments unread_;
  std::string_view name_;
  std::optional<std::string_view> afterEqualsSign_;
};

[[nodiscard]] const auto& findOption(std::string_view name, const auto& table) {
  for (const auto& option : table) {
    if (option.name == name) {
      return option;
    }
  }
  throw UsageError("unknown option " + inQuotes(name));
}

// Stores each option in `choices`, and gives the arguments that follow the options.
// It stops early at --help or --version, since nothing else matters then.
Arguments applyOptions(Arguments arguments, const auto& table, auto& choices) {
  OptionReader reader(arguments);
  while (const std::optional<std::string_view> name = reader.nextName()) {
    const auto& option = findOption(*name, table);
    option.apply(choices, reader.takeValue(!option.placeholder.empty()));
    if (option.placeholder.ends_with("...")) {
      while (const std::optional<OptionValue> value = reader.takeFurtherValue()) {
        option.apply(choices, *value);
      }
    }
    if (choices.help || choices.version) {
      break;
    }
  }
  return reader.unread();
}

// The part of the help that lists the options.
[[nodiscard]] std::string describeOptions(const auto& table) {
  std::string text;
  for (const auto& option : table) {
    const std::string usage = concat(option.name, " ", option.placeholder);
    text += concat("  ", alignLeft(usage, 18), option.help, "\n");
  }
  return text;
}

// Throws UsageError if --min and --max leave no number, or leave out a --secret.
void checkRange(Range range, const std::vector<Number>& secrets);
[[noreturn]] void refuseSecret(std::string_view secret, Range range);

}  // namespace guess
