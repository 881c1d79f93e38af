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

TEST_CASE("after a long search, a question that is repeated does not push out the turn before it") {
  Transcript transcript;
  for (Count guesses = 0; guesses < 500; ++guesses) {
    transcript.add({"Is it 5?", {}, guesses});
  }
  transcript.add({"Liar! Again?", {}, 500});
  for (int repeats = 0; repeats < 30; ++repeats) {
    transcript.add({"Again?", {}, 500});
  }
  CHECK(transcript.upToGuess(501).ends_with("Liar! Again?\nAgain?\n"));
}

}  // namespace guess::grade
