// File descriptors that close themselves, pipes made of them, and waiting for them.
#pragma once

#include <chrono>
#include <initializer_list>
#include <string>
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
  // Writes as much as fits, and takes that off the text. What nobody can read any more is dropped.
  void writeFrom(std::string& text) const;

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

using Descriptors = std::initializer_list<const Descriptor*>;

// Whether a source can be read, or a sink written, within this time. Closed ones are passed over.
bool becomesReady(Descriptors sources, Descriptors sinks, std::chrono::microseconds time);

}  // namespace guess::grade
