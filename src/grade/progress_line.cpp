#include "grade/progress_line.hpp"

#include <cstddef>
#include <iostream>
#include <string_view>

#include "console/strings.hpp"
#include "console/terminal.hpp"

namespace guess::grade {
namespace {

constexpr std::size_t lineWidth = 24;

void overwriteLine(std::string_view text) {
  std::cerr << concat("\r", alignLeft(text, lineWidth), "\r");
}

}  // namespace

ProgressLine::ProgressLine() : visible_(stderrIsTerminal()) {}

ProgressLine::~ProgressLine() {
  if (visible_) {
    overwriteLine("");
  }
}

void ProgressLine::show(Count played, Count planned) const {
  if (visible_) {
    overwriteLine(concat("game ", played, " of ", planned));
  }
}

}  // namespace guess::grade
