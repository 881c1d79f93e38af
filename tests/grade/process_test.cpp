#include "grade/os/process.hpp"

#include <chrono>
#include <string>
#include <thread>

#include "support/catch.hpp"

namespace guess::grade {

#ifdef __linux__
TEST_CASE("a solver on a terminal is seen to wait for input only once all its output is taken") {
  Process reader({"sh", "-c", "printf 50; read -r reply"}, Connection::Terminal);
  Process sleeper({"sh", "-c", "printf 5; exec sleep 600"}, Connection::Terminal);
  std::string output;
  for (int attempt = 0; attempt < 3000 && !reader.waitsForInput(); ++attempt) {
    output += reader.takeOutput();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  CHECK(reader.waitsForInput());
  CHECK(output == "50");
  CHECK_FALSE(sleeper.waitsForInput());
}
#endif

}  // namespace guess::grade
