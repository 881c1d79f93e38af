# Not part of ctest or of the default build: tests/benchmark/run builds and runs these.
add_executable(guess_benchmark EXCLUDE_FROM_ALL main.cpp exact_search.cpp guessers.cpp processes.cpp)
target_link_libraries(guess_benchmark PRIVATE guess::rules)
# A child's peak memory includes what it inherits from the fork, so keep that small.
guess_link_statically(guess_benchmark)
