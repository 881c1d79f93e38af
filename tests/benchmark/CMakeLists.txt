# No part of ctest or of the default build: the script "run" beside it builds and runs it.
function(guess_add_benchmark name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PRIVATE guess::rules)
  # A child's peak memory includes what it inherits from the fork, so keep that small.
  guess_link_statically(${name})
endfunction()

guess_add_benchmark(guess_benchmark main.cpp exact_search.cpp guessers.cpp processes.cpp)
