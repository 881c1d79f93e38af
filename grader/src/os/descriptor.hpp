// File descriptors that close themselves, pipes made of them, and waiting for them.
#pragma once

#include <chrono>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace guess::grade {

// Passes on the result of a system call, or throws std::system_error if that is negative.
int checked(int result);

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, none)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool isOpen() const { return number_ != none; }
  void close();

  // No child inherits the copy, and it cannot stand in for a standard stream that was closed.
  [[nodiscard]] Descriptor privateCopy() const;

  // From then on, a read or write that would have to wait fails at once.
  void makeNonBlocking() const;

  // Appends some of what has arrived, and says whether there was any. Closes itself at the end.
  bool readInto(std::string& text);
  // What does not fit, or nobody can read any more, is dropped.
  void write(std::string_view text) const;

 private:
  static constexpr int none = -1;

  int number_ = none;
};

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

// No child inherits its ends unless it is given them. Throws std::system_error.
[[nodiscard]] Pipe makePipe();

// Whether one of these can be read within this time. Closed ones are passed over.
bool becomesReadable(std::initializer_list<const Descriptor*> sources,
                     std::chrono::microseconds time);

}  // namespace guess::grade
