# Compiled in every build, so that a change cannot break it unnoticed.
add_library(fuzz_target OBJECT game.cpp)
target_link_libraries(fuzz_target PUBLIC guess_program)

if(GUESS_FUZZ)
  add_executable(guess_fuzz)
  target_link_libraries(guess_fuzz PRIVATE fuzz_target)
  target_link_options(guess_fuzz PRIVATE -fsanitize=fuzzer)
endif()
