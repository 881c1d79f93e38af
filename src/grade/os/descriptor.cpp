#include "grade/os/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <string>
#include <system_error>

namespace guess::grade {
namespace {

constexpr std::size_t readSize = 4096;

}  // namespace

int checked(int result) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot connect to the solver");
  }
  return result;
}

Descriptor Descriptor::privateCopy() const {
  return Descriptor(checked(fcntl(number_, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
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
  std::array<char, readSize> bytes;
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

Pipe makePipe() {
  std::array<int, 2> ends{};
  checked(pipe(ends.data()));
  const Descriptor reader(ends[0]);
  const Descriptor writer(ends[1]);
  return {reader.privateCopy(), writer.privateCopy()};
}

}  // namespace guess::grade
