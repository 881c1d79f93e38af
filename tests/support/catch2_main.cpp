// Catch2 v2's main, for when no prebuilt one is sure to match our standard library.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
