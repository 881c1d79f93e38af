add_library(guess_grading STATIC
  src/class/assessment.cpp
  src/class/class.cpp
  src/class/preparation.cpp
  src/class/report_files.cpp
  src/class/rows.cpp
  src/class/student.cpp
  src/judge/accusation_doubt.cpp
  src/judge/count_doubt.cpp
  src/judge/doubts.cpp
  src/judge/grade.cpp
  src/judge/later_seconds.cpp
  src/judge/learning.cpp
  src/judge/marks.cpp
  src/judge/offers.cpp
  src/judge/opening_doubts.cpp
  src/judge/play_plan.cpp
  src/judge/prompt_doubts.cpp
  src/judge/reply_doubts.cpp
  src/judge/scorecard.cpp
  src/judge/secret_doubt.cpp
  src/options/checks.cpp
  src/options/option_values.cpp
  src/options/own_options.cpp
  src/options/settings.cpp
  src/os/activity.cpp
  src/os/child.cpp
  src/os/descriptor.cpp
  src/os/launch.cpp
  src/os/progress_line.cpp
  src/os/pseudo_terminal.cpp
  src/os/scratch_folder.cpp
  src/os/signals.cpp
  src/plan/game_tree.cpp
  src/plan/hosts.cpp
  src/plan/plan.cpp
  src/play/bot_game.cpp
  src/play/bot_process.cpp
  src/play/farewell.cpp
  src/play/reading.cpp
  src/play/referee.cpp
  src/play/scheduler.cpp
  src/play/second_round.cpp
  src/play/style.cpp
  src/play/talker_game.cpp
  src/play/talker_process.cpp
  src/play/transcript.cpp
  src/report/advice.cpp
  src/report/csv.cpp
  src/report/doubt_words.cpp
  src/report/excerpt.cpp
  src/report/game_report.cpp
  src/report/note.cpp
  src/report/overview.cpp
  src/report/remark.cpp
  src/report/replay.cpp
  src/report/report.cpp
  src/report/table.cpp
  src/report/warnings.cpp
  src/report/words.cpp
  src/text/numerals.cpp
  src/text/pattern.cpp
  src/text/quoting.cpp
  src/text/readable.cpp
  src/text/screen.cpp)
find_package(Threads REQUIRED)
target_include_directories(guess_grading PUBLIC src)
target_link_libraries(guess_grading PUBLIC guess_common Threads::Threads)

add_executable(guess-grade src/main.cpp)
target_link_libraries(guess-grade PRIVATE guess_grading)
configure_file(recipes/guess-grade-javac ${PROJECT_BINARY_DIR} COPYONLY)
add_executable(homework examples/homework.cpp)

include(GNUInstallDirs)
# After a build of the game alone, an installation must not stop halfway.
install(CODE [[
  if(NOT EXISTS "$<TARGET_FILE:guess-grade>")
    message(STATUS "Left out: guess-grade, which has not been built")
    return()
  endif()
]] COMPONENT grader)
install(TARGETS guess-grade COMPONENT grader)
install(PROGRAMS recipes/guess-grade-javac TYPE BIN COMPONENT grader)
install(FILES ../docs/guess-grade.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT grader)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
