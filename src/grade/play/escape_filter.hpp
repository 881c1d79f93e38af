// Finds the escape sequences of ECMA-48, which steer a terminal and which a person does not see.
#pragma once

namespace guess::grade {

class EscapeFilter {
 public:
  // Takes the next byte of the output, and tells whether it is part of a sequence.
  [[nodiscard]] bool hides(char byte);

 private:
  enum class Place {
    Outside,
    AfterEscape,
    InShortSequence,    // as in ESC ( B, which chooses a character set
    InControlSequence,  // as in ESC [ 3 1 m, which is red
    InString,           // as in ESC ] 8 ; ; URL BEL, which is a link
  };

  [[nodiscard]] Place placeAfter(char byte) const;

  Place place_ = Place::Outside;
};

}  // namespace guess::grade
