cmake_minimum_required(VERSION 3.22)
project(guess VERSION 1.8.0 DESCRIPTION "A number-guessing game for the terminal" LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  include(src/cmake/settings.cmake)
endif()

add_library(guess_rules STATIC
  src/rules/candidates.cpp
  src/rules/exact_search.cpp
  src/rules/guesser.cpp
  src/rules/host.cpp
  src/rules/review.cpp
  src/rules/round.cpp
  src/rules/tally.cpp
  src/rules/triple_count.cpp
  src/rules/weight.cpp)
add_library(guess::rules ALIAS guess_rules)
set_target_properties(guess_rules PROPERTIES EXPORT_NAME rules POSITION_INDEPENDENT_CODE ON)
target_include_directories(guess_rules PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_compile_features(guess_rules PUBLIC cxx_std_20)

# A project that adds this one as a subdirectory gets the rules and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

# What the game and the grader share.
add_library(guess_common STATIC
  src/common/arguments.cpp
  src/common/protocol.cpp
  src/console/line.cpp
  src/console/standard_streams.cpp
  src/console/strings.cpp
  src/console/terminal.cpp
  src/console/typed.cpp)
target_include_directories(guess_common PUBLIC src)
target_link_libraries(guess_common PUBLIC guess::rules)
target_compile_definitions(guess_common PUBLIC GUESS_VERSION="${PROJECT_VERSION}")

add_library(guess_program STATIC
  src/cli/options.cpp
  src/cli/program.cpp
  src/cli/setup.cpp
  src/coach/coach.cpp
  src/coach/halving.cpp
  src/coach/lesson.cpp
  src/coach/number_line.cpp
  src/coach/report.cpp
  src/coach/table.cpp
  src/game/bot.cpp
  src/game/classic.cpp
  src/game/person.cpp
  src/game/reverse.cpp
  src/game/validator.cpp
  src/game/verdicts.cpp)
target_link_libraries(guess_program PUBLIC guess_common)

add_executable(guess src/main.cpp)
target_link_libraries(guess PRIVATE guess_program)
guess_link_statically(guess)

# The grader needs a POSIX system. The game does not use it, so its folder may be deleted.
include(CMakeDependentOption)
cmake_dependent_option(GUESS_GRADER "Build guess-grade" ON
  "UNIX;EXISTS \"${PROJECT_SOURCE_DIR}/grader/CMakeLists.txt\"" OFF)
option(BUILD_TESTING "Build the tests" ON)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GUESS_GRADER)
  add_subdirectory(grader)
endif()

include(src/cmake/install.cmake)
