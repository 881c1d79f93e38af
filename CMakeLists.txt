cmake_minimum_required(VERSION 3.22)
project(guess VERSION 1.5.0 DESCRIPTION "A number-guessing game for the terminal" LANGUAGES CXX)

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

if(UNIX)
  add_library(guess_grading STATIC
    src/grade/class/assessment.cpp
    src/grade/class/class.cpp
    src/grade/class/preparation.cpp
    src/grade/class/report_files.cpp
    src/grade/class/student.cpp
    src/grade/doubts.cpp
    src/grade/grade.cpp
    src/grade/grading.cpp
    src/grade/learning.cpp
    src/grade/marks.cpp
    src/grade/options/checks.cpp
    src/grade/options/option_values.cpp
    src/grade/options/own_options.cpp
    src/grade/options/settings.cpp
    src/grade/os/activity.cpp
    src/grade/os/child.cpp
    src/grade/os/descriptor.cpp
    src/grade/os/launch.cpp
    src/grade/os/pseudo_terminal.cpp
    src/grade/os/scratch_folder.cpp
    src/grade/os/signals.cpp
    src/grade/plan/game_tree.cpp
    src/grade/plan/hosts.cpp
    src/grade/plan/plan.cpp
    src/grade/play/bot_game.cpp
    src/grade/play/bot_process.cpp
    src/grade/play/farewell.cpp
    src/grade/play/offers.cpp
    src/grade/play/reading.cpp
    src/grade/play/referee.cpp
    src/grade/play/scheduler.cpp
    src/grade/play/second_round.cpp
    src/grade/play/talker_game.cpp
    src/grade/play/talker_process.cpp
    src/grade/progress_line.cpp
    src/grade/report/csv.cpp
    src/grade/report/doubt_words.cpp
    src/grade/report/excerpt.cpp
    src/grade/report/game_report.cpp
    src/grade/report/note.cpp
    src/grade/report/overview.cpp
    src/grade/report/replay.cpp
    src/grade/report/report.cpp
    src/grade/report/table.cpp
    src/grade/report/warnings.cpp
    src/grade/report/words.cpp
    src/grade/scorecard.cpp
    src/grade/text/numerals.cpp
    src/grade/text/pattern.cpp
    src/grade/text/quoting.cpp
    src/grade/text/readable.cpp
    src/grade/text/screen.cpp)
  find_package(Threads REQUIRED)
  target_link_libraries(guess_grading PUBLIC guess_common Threads::Threads)
  add_executable(guess-grade src/grade/main.cpp)
  target_link_libraries(guess-grade PRIVATE guess_grading)
  configure_file(src/recipes/guess-grade-javac . COPYONLY)
  add_executable(homework examples/homework.cpp)
endif()

include(src/cmake/install.cmake)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
