#include "common/arguments.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "console/typed.hpp"

namespace guess {
namespace {

template <typename Integer>
Integer integerIn(const OptionValue& value, Integer least, Integer most) {
  const std::string digits = withoutThousandsCommas(value.text);
  const std::optional<Integer> parsed = parseInteger<Integer>(digits);
  if (!parsed || *parsed < least || *parsed > most) {
    value.refuse(concat("a whole number from ", least, " to ", most), noteOnDigits(digits));
  }
  return *parsed;
}

}  // namespace

std::vector<std::string_view> argumentsAfterName(int argc, char** argv) {
  if (argc == 0) {
    return {};
  }
  return {argv + 1, argv + argc};
}

Number OptionValue::asNumber() const { return integerIn(*this, -numberLimit, numberLimit); }

Count OptionValue::asCount() const { return integerIn<Count>(*this, 1, INT64_MAX); }

std::uint64_t OptionValue::asSeed() const { return integerIn<std::uint64_t>(*this, 0, UINT64_MAX); }

int OptionValue::asIntegerIn(int least, int most) const { return integerIn(*this, least, most); }

void OptionValue::refuse(std::string_view wanted, std::string_view note) const {
  throw UsageError(concat(option, " needs ", wanted, ", not ", quotedWithCause(text, note)));
}

std::optional<std::string_view> OptionReader::nextName() {
  if (unread_.empty() || unread_.front() == "--" || !unread_.front().starts_with('-')) {
    return std::nullopt;
  }
  const std::string_view argument = takeArgument();
  const std::size_t equalsSign = argument.find('=');
  name_ = argument.substr(0, equalsSign);
  if (name_ == "-h") {
    name_ = "--help";
  }
  afterEqualsSign_.reset();
  if (equalsSign != std::string_view::npos) {
    afterEqualsSign_ = argument.substr(equalsSign + 1);
  }
  return name_;
}

OptionValue OptionReader::takeValue(bool valueIsExpected) {
  if (!valueIsExpected) {
    if (afterEqualsSign_) {
      throw UsageError(concat(name_, " takes no value"));
    }
    return {name_, ""};
  }
  if (afterEqualsSign_) {
    return {name_, *afterEqualsSign_};
  }
  if (unread_.empty()) {
    throw UsageError(concat(name_, " needs a value"));
  }
  return {name_, takeArgument()};
}

std::optional<OptionValue> OptionReader::takeFurtherValue() {
  if (unread_.empty() || unread_.front().starts_with("--") || unread_.front() == "-h") {
    return std::nullopt;
  }
  return OptionValue{name_, takeArgument()};
}

std::string_view OptionReader::takeArgument() {
  const std::string_view argument = unread_.front();
  unread_ = unread_.subspan(1);
  return argument;
}

void refuseSecret(std::string_view secret, Range range) {
  throw UsageError(concat("--secret ", secret, " is outside the range from --min ", range.low,
                          " to --max ", range.high));
}

void checkRange(Range range, const std::vector<Number>& secrets) {
  if (range.empty()) {
    throw UsageError(
        concat("the range is empty: --min ", range.low, " is above --max ", range.high));
  }
  for (const Number secret : secrets) {
    if (!range.contains(secret)) {
      refuseSecret(concat(secret), range);
    }
  }
}

}  // namespace guess
