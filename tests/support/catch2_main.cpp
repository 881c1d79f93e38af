// Catch2 v2's main, compiled here because a prebuilt one may not match our standard library.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
