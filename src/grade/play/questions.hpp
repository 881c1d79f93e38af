// Which of the questions that a program has printed are still to be answered.
#pragma once

#include <cstddef>
#include <deque>

#include "guess/range.hpp"

namespace guess::grade {

// A question is known by the index of its --answer.
class Questions {
 public:
  // Those of a later line replace those of earlier lines, which were only a banner.
  void add(std::size_t question, Count line) {
    if (line != line_) {
      open_.clear();
      line_ = line;
    }
    if (open_.size() < mostOnOneLine) {
      open_.push_back(question);
    }
  }
  void cancel() { open_.clear(); }

  [[nodiscard]] bool empty() const { return open_.empty(); }
  // In the order in which they were printed.
  [[nodiscard]] std::size_t take() {
    const std::size_t first = open_.front();
    open_.pop_front();
    return first;
  }

 private:
  static constexpr std::size_t mostOnOneLine = 100;  // a line may never end

  std::deque<std::size_t> open_;
  Count line_ = 0;
};

}  // namespace guess::grade
