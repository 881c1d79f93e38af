#include "os/descriptor.hpp"

#include <fcntl.h>
#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <system_error>

namespace guess::grade {

int checked(int result) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  return result;
}

Descriptor Descriptor::privateCopy() const {
  Descriptor copy(checked(fcntl(number_, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
  if (copy.number_ >= FD_SETSIZE) {  // beyond what select takes
    throw std::system_error(EMFILE, std::generic_category());
  }
  return copy;
}

void Descriptor::close() {
  if (isOpen()) {
    ::close(number_);
    number_ = none;
  }
}

void Descriptor::makeNonBlocking() const { checked(fcntl(number_, F_SETFL, O_NONBLOCK)); }

bool Descriptor::readInto(std::string& text) {
  if (!isOpen()) {
    return false;
  }
  std::array<char, 4096> bytes;
  const ssize_t count = read(number_, bytes.data(), bytes.size());
  if (count > 0) {
    text.append(bytes.data(), static_cast<std::size_t>(count));
    return true;
  }
  const bool moreMayCome = count < 0 && errno == EAGAIN;
  if (!moreMayCome) {
    close();
  }
  return false;
}

void Descriptor::write(std::string_view text) const {
  [[maybe_unused]] const ssize_t count = ::write(number_, text.data(), text.size());
}

Pipe makePipe() {
  std::array<int, 2> ends{};
  checked(pipe(ends.data()));
  const Descriptor reader(ends[0]);
  const Descriptor writer(ends[1]);
  return {reader.privateCopy(), writer.privateCopy()};
}

// Unlike poll, select can wait for less than a millisecond, and it takes a terminal on macOS.
bool becomesReadable(std::initializer_list<const Descriptor*> sources,
                     std::chrono::microseconds time) {
  fd_set readable{};
  int end = 0;
  for (const Descriptor* source : sources) {
    if (source->isOpen()) {
      FD_SET(source->number(), &readable);
      end = std::max(end, source->number() + 1);
    }
  }
  const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
  timeval limit{};
  limit.tv_sec = seconds.count();
  limit.tv_usec = static_cast<suseconds_t>((time - seconds).count());
  return select(end, &readable, nullptr, nullptr, &limit) > 0;
}

}  // namespace guess::grade
