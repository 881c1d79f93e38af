option(GUESS_DOWNLOAD_CATCH2 "Download Catch2 if none is installed" OFF)
set(GUESS_CATCH2_REPOSITORY https://github.com/catchorg/Catch2 CACHE STRING "Where to get Catch2")
set(GUESS_CATCH2_COMMIT fa43b77429ba76c462b1898d6cd2f2d7a9416b14 CACHE STRING "Catch2 v3.7.1")

function(guess_add_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endfunction()

file(GLOB games CONFIGURE_DEPENDS transcripts/*.game)
foreach(game IN LISTS games)
  get_filename_component(name ${game} NAME_WE)
  guess_add_test(game.${name} sh ${CMAKE_CURRENT_SOURCE_DIR}/replay check ${game}
    ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:guess>)
  set_tests_properties(game.${name} PROPERTIES ENVIRONMENT GUESS_WINDOWS=${WIN32})
endforeach()

# All that follows needs a POSIX system.
if(NOT UNIX)
  return()
endif()

function(guess_add_process_test name)
  guess_add_test(process.${name} sh ${CMAKE_CURRENT_SOURCE_DIR}/process/${name}.sh
    $<TARGET_FILE:guess> ${ARGN})
  set_tests_properties(process.${name} PROPERTIES ENVIRONMENT GUESS_SANITIZE=${GUESS_SANITIZE})
endfunction()
guess_add_process_test(required_output)
guess_add_process_test(streams)
guess_add_process_test(bots)
guess_add_process_test(grade_verdicts)
guess_add_process_test(grade_causes)
guess_add_process_test(grade_walk)
# These stand in for students' programs.
add_executable(stdio_talker process/stdio_talker.cpp)
add_executable(await_input process/await_input.cpp)
target_link_libraries(await_input PRIVATE Threads::Threads)
# The example, with the one line mended that the page on grading names.
set(example ${PROJECT_SOURCE_DIR}/examples/homework.cpp)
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
foreach(name stdio_talker await_input homework mended_homework readme_search)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  target_link_options(${name} PRIVATE -fno-sanitize=all)
endforeach()
guess_add_process_test(grade_waiting)
guess_add_process_test(grade_talk $<TARGET_FILE:stdio_talker>)
guess_add_process_test(grading_page $<TARGET_FILE:stdio_talker>)
guess_add_process_test(grade_marks)
guess_add_process_test(grade_class)
guess_add_process_test(grade_uploads)
guess_add_process_test(grade_csv)
guess_add_process_test(grade_survival)
foreach(case memory hangup first_process scratch_forbids_programs without_tracing signal_mask)
  guess_add_test(process.grade_${case} sh ${CMAKE_CURRENT_SOURCE_DIR}/process/grade_system.sh
    $<TARGET_FILE:guess> ${case})
endforeach()
guess_add_process_test(grade_time)
guess_add_process_test(grade_jobs)
foreach(language python zip cpp java)
  guess_add_test(process.recipe_${language} sh ${CMAKE_CURRENT_SOURCE_DIR}/process/recipes.sh
    $<TARGET_FILE:guess> ${language})
endforeach()
guess_add_process_test(manual)
guess_add_process_test(install ${CMAKE_COMMAND} ${CMAKE_CPACK_COMMAND} ${PROJECT_BINARY_DIR} $<CONFIG>)

include_directories(.)
add_subdirectory(benchmark)
add_subdirectory(fuzz)

# No version is asked for, because that would reject the other major version.
find_package(Catch2 QUIET)
if(NOT Catch2_FOUND AND GUESS_DOWNLOAD_CATCH2)
  add_subdirectory(support/catch2_download)
elseif(NOT Catch2_FOUND)
  message(STATUS "Catch2 not found: the unit tests are left out; tests/run gets Catch2 and runs all")
  return()
endif()

# Catch2 v2 may come without a main, or with one that only g++'s standard library can link.
if(Catch2_FOUND AND Catch2_VERSION VERSION_LESS 3
    AND NOT (TARGET Catch2::Catch2WithMain AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU"))
  add_library(catch2_main STATIC support/catch2_main.cpp)
  target_link_libraries(catch2_main PUBLIC Catch2::Catch2)
  target_compile_options(catch2_main PRIVATE -O0 -g0 -fno-sanitize=all)  # much quicker to build
else()
  add_library(catch2_main INTERFACE)
  target_link_libraries(catch2_main INTERFACE Catch2::Catch2WithMain)
endif()

# Most of the time to compile a test goes on headers, so all are compiled as one unit.
file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
add_library(unit_test_code OBJECT ${sources})
set_target_properties(unit_test_code PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(unit_test_code PUBLIC guess_program guess_grading catch2_main)
target_compile_definitions(unit_test_code PRIVATE GUESS_EXECUTABLE="${PROJECT_BINARY_DIR}/guess")
target_compile_options(unit_test_code PRIVATE -Og)  # as quick to build as -O0, and far quicker to run

add_executable(unit_tests)
target_link_libraries(unit_tests PRIVATE unit_test_code)
add_dependencies(unit_tests guess guess-grade)
foreach(source IN LISTS sources)
  get_filename_component(file ${source} NAME_WE)
  string(REPLACE _test "" name unit.${file})
  guess_add_test(${name} unit_tests --filenames-as-tags "[#${file}]~[.]")
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()
