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

# Runs a script from the folder "process" beside the caller.
function(guess_add_process_test name script)
  guess_add_test(process.${name} sh ${CMAKE_CURRENT_SOURCE_DIR}/process/${script}.sh
    $<TARGET_FILE:guess> ${ARGN})
  set_tests_properties(process.${name} PROPERTIES
    ENVIRONMENT "GUESS_SANITIZE=${GUESS_SANITIZE};GUESS_GRADER=${GUESS_GRADER}")
endfunction()
foreach(name required_output streams bots manual)
  guess_add_process_test(${name} ${name})
endforeach()
guess_add_process_test(install install ${CMAKE_COMMAND} ${CMAKE_CPACK_COMMAND} ${PROJECT_BINARY_DIR} $<CONFIG>)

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

# Each file is one test. Most of the time to compile them goes on headers, so they are one unit.
function(guess_add_unit_tests program library)
  add_executable(${program} ${ARGN})
  set_target_properties(${program} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${program} PRIVATE ${library} catch2_main)
  target_compile_definitions(${program} PRIVATE GUESS_EXECUTABLE="${PROJECT_BINARY_DIR}/guess")
  # The sanitizers get small cases, so there it is the compiler that takes the time.
  target_compile_options(${program} PRIVATE $<IF:$<BOOL:${GUESS_SANITIZE}>,-O0,-Og>)
  foreach(source IN LISTS ARGN)
    get_filename_component(file ${source} NAME_WE)
    string(REPLACE _test "" name unit.${file})
    guess_add_test(${name} ${program} --filenames-as-tags "[#${file}]~[.]")
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
  endforeach()
endfunction()

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
guess_add_unit_tests(unit_tests guess_program ${sources})
add_dependencies(unit_tests guess)
