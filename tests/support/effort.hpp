// How large the exhaustive and the random tests are in this kind of build.
#pragma once

namespace guess::testing {

// A Release build runs each case in full. The others are for the sanitizers and for coverage, which
// are many times slower, and learn as much from a small case as from a large one.
#ifdef NDEBUG
inline constexpr bool runsInFull = true;
#else
inline constexpr bool runsInFull = false;
#endif

template <typename Size>
constexpr Size inFullOrElse(Size full, Size small) {
  return runsInFull ? full : small;
}

}  // namespace guess::testing
