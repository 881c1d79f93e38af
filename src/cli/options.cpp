#include "cli/options.hpp"

#include <array>
#include <string_view>

#include "console/strings.hpp"

namespace guess {

std::optional<std::string> findConflict(const Options& options) {
  struct Clash {
    bool found;
    std::string_view first;
    std::string_view second;
  };
  const bool hasSecret = !options.secrets.empty();
  const bool hasLaterSecret = options.secrets.size() > 1;
  const std::array clashes{
      Clash{options.reverse && hasSecret, "--secret", "--reverse"},
      Clash{options.reverse && options.tries, "--tries", "--reverse"},
      Clash{options.reverse && options.devious, "--devious", "--reverse"},
      Clash{options.reverse && options.once, "--once", "--reverse"},
      Clash{options.devious && hasSecret, "--devious", "--secret"},
      Clash{options.forgiving && options.bot, "--forgiving", "--bot"},
      Clash{options.strategy == Strategy::Random && options.lies > 0, "--strategy random",
            "--lies"},
      Clash{hasLaterSecret && options.once, "a second --secret", "--once"},
      Clash{hasLaterSecret && options.bot, "a second --secret", "--bot"},
  };
  for (const Clash& clash : clashes) {
    if (clash.found) {
      return concat(clash.first, " cannot be combined with ", clash.second);
    }
  }
  if (options.strategy && !options.reverse) {
    return "--strategy needs --reverse";
  }

  const Range range = options.range();
  if (range.empty()) {
    return concat("the range is empty: --min ", range.low, " is above --max ", range.high);
  }
  for (const Number secret : options.secrets) {
    if (!range.contains(secret)) {
      return concat("--secret ", secret, " is outside the range from --min ", range.low,
                    " to --max ", range.high);
    }
  }
  return std::nullopt;
}

}  // namespace guess
