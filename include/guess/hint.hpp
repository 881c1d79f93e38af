// The answer to a guess.
#pragma once

namespace guess {

// A hint always describes the secret: Higher means that the secret is above the guess.
enum class Hint { Higher, Lower, Correct };

}  // namespace guess
