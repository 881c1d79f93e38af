#include "play/transcript.hpp"

#include <string>

#include "console/strings.hpp"
#include "support/catch.hpp"

namespace guess::grade {

TEST_CASE("a transcript keeps the opening, the first turns and the last, in a bounded space") {
  Transcript transcript;
  const std::string chatter(100'000, '.');
  for (Count guesses = 0; guesses < 100; ++guesses) {
    transcript.add({concat("Hello", chatter, "Is it ", guesses + 1, "?"), {}, guesses});
  }
  CHECK(transcript.opening().starts_with("Hello."));
  CHECK(transcript.opening().ends_with(".Is it 1?\n"));
  CHECK(transcript.upToGuess(5).ends_with("Is it 5?\n"));
  CHECK(transcript.upToGuess(97).ends_with("Is it 97?\n"));
  CHECK(transcript.upToGuess(100).ends_with("Is it 100?\n"));
  CHECK(transcript.upToGuess(100).size() < 20'000);
}

}  // namespace guess::grade
