// Reading a command line by a table of options, for the game and the grader alike.
#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>
#include <vector>

#include "console/strings.hpp"
#include "console/typed.hpp"

namespace guess {

using Arguments = std::span<const std::string_view>;

// What main was given, without the program's own name.
[[nodiscard]] inline std::vector<std::string_view> argumentsAfterName(int argc, char** argv) {
  if (argc == 0) {
    return {};
  }
  return {argv + 1, argv + argc};
}

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// An option as it was given.
struct Given {
  std::string_view name;
  std::string_view value;

  [[noreturn]] void refuse(std::string_view wanted, std::string_view note = "") const {
    throw UsageError(concat(name, " needs ", wanted, ", not ", quotedWithCause(value, note)));
  }

  template <typename Integer>
  [[nodiscard]] Integer integer(Integer least, Integer most) const {
    const auto parsed = parseInteger<Integer>(withoutThousandsCommas(value));
    if (!parsed || *parsed < least || *parsed > most) {
      refuse(concat("a whole number from ", least, " to ", most),
             noteOnDigits(withoutThousandsCommas(value)));
    }
    return *parsed;
  }

  [[nodiscard]] Number number() const { return integer(-numberLimit, numberLimit); }
  [[nodiscard]] Count count() const { return integer<Count>(1, INT64_MAX); }
  [[nodiscard]] std::uint64_t seed() const { return integer<std::uint64_t>(0, UINT64_MAX); }
};

template <typename Target>
struct Option {
  std::string_view name;
  std::string_view placeholder;  // empty if the option takes no value
  std::string_view help;
  void (*apply)(Target&, Given);
};

// Stops at --help or --version, and otherwise gives back all from "--" or the first plain word on.
Arguments applyOptions(Arguments arguments, const auto& table, auto& target) {
  auto next = arguments.begin();
  while (next != arguments.end() && next->starts_with('-') && *next != "--") {
    const std::string_view argument = *next++;
    const std::string_view name = argument.substr(0, argument.find('='));
    const auto option = std::find_if(table.begin(), table.end(), [name](const auto& row) {
      return row.name == (name == "-h" ? "--help" : name);
    });
    if (option == table.end()) {
      throw UsageError("unknown option " + inQuotes(name));
    }
    Given given{option->name, {}};
    if (name != argument) {
      if (option->placeholder.empty()) {
        throw UsageError(concat(option->name, " takes no value"));
      }
      given.value = argument.substr(name.size() + 1);
    } else if (!option->placeholder.empty()) {
      if (next == arguments.end()) {
        throw UsageError(concat(option->name, " needs a value"));
      }
      given.value = *next++;
    }
    option->apply(target, given);
    if (target.help || target.version) {
      break;
    }
  }
  return arguments.subspan(static_cast<std::size_t>(next - arguments.begin()));
}

[[nodiscard]] std::string describeOptions(const auto& table) {
  std::string text = "Options (--name value or --name=value):\n";
  for (const auto& option : table) {
    text += concat("  ", alignLeft(concat(option.name, " ", option.placeholder), 18), option.help,
                   "\n");
  }
  return text;
}

}  // namespace guess
