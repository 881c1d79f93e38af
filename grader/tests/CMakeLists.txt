# These use the functions and helpers of the game's tests.
include_directories(. ${PROJECT_SOURCE_DIR}/tests)

# These stand in for students' programs.
add_executable(stdio_talker programs/stdio_talker.cpp)
add_executable(stall programs/stall.cpp)
add_executable(await_input programs/await_input.cpp)
target_link_libraries(await_input PRIVATE Threads::Threads)
# The example, with the one line mended that the page on grading names.
set(example ${CMAKE_CURRENT_SOURCE_DIR}/../examples/homework.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${example})
file(READ ${example} code)
string(REPLACE "low = guess;" "low = guess + 1;" code "${code}")
file(CONFIGURE OUTPUT mended_homework.cpp CONTENT "${code}" @ONLY)
add_executable(mended_homework ${CMAKE_CURRENT_BINARY_DIR}/mended_homework.cpp)
# The README's binary search, as it stands there.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md)
file(READ ${PROJECT_SOURCE_DIR}/README.md readme)
string(REGEX REPLACE ".*```cpp([^`]*)```.*" "\\1" code "${readme}")
file(CONFIGURE OUTPUT readme_search.cpp CONTENT "@code@" @ONLY)
add_executable(readme_search ${CMAKE_CURRENT_BINARY_DIR}/readme_search.cpp)
foreach(name stdio_talker stall await_input homework mended_homework readme_search)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
endforeach()

foreach(name causes class csv jobs marks survival table talk time uploads verdicts waiting walk)
  guess_add_process_test(grade_${name} grade_${name})
endforeach()
foreach(case memory hangup first_process scratch_forbids_programs without_tracing signal_mask)
  guess_add_process_test(grade_${case} grade_system ${case})
endforeach()
foreach(language python zip cpp java)
  guess_add_process_test(recipe_${language} recipes ${language})
endforeach()
guess_add_process_test(grading_page grading_page)
guess_add_process_test(grader_manual grader_manual)
# These take longest, so they start first and leave no core idle at the end.
set_tests_properties(process.grading_page process.grade_time process.grade_marks process.recipe_java
  PROPERTIES COST 10)

guess_add_fuzzer(fuzz_grader guess_grading fuzz/grader.cpp)
guess_add_benchmark(grader_benchmark benchmark/main.cpp)

if(TARGET catch2_main)
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  guess_add_unit_tests(grader_unit_tests guess_grading ${sources})
  add_dependencies(grader_unit_tests guess-grade)
endif()
