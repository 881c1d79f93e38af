# How guess is compiled and linked when it is the top-level project.

option(GUESS_STATIC "Link Release builds statically where the toolchain can" ON)
option(GUESS_WERROR "Treat warnings as errors" OFF)
option(GUESS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(GUESS_FUZZ "Build the libFuzzer targets, with the sanitizers (needs clang)" OFF)

# A multi-config generator ignores the build type, but tests/run asks it for that configuration.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND CMAKE_BUILD_TYPE IN_LIST CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_DEFAULT_BUILD_TYPE ${CMAKE_BUILD_TYPE})
endif()
# The generator expression keeps such a generator from adding a folder for each configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # so that no library waits for another to be built

if(MSVC)  # clang-cl too, where -Wall means every warning there is
  add_compile_options(/W4 $<$<BOOL:${GUESS_WERROR}>:/WX>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)  # getenv is standard
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
    -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${GUESS_WERROR}>:-Werror>)
endif()

if(GUESS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  set(GUESS_SANITIZE ON)
endif()
if(GUESS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Loading shared libraries would take longer than a whole scripted game.
function(guess_link_statically target)
  if(NOT GUESS_STATIC OR GUESS_SANITIZE OR MSVC)
    return()
  endif()
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -Wl,--gc-sections)
  check_cxx_source_compiles("#include <iostream>\nint main() { std::cout << 1; }" GUESS_CAN_LINK_STATIC)
  if(GUESS_CAN_LINK_STATIC)
    target_link_options(${target} PRIVATE "$<$<CONFIG:Release>:${CMAKE_REQUIRED_LINK_OPTIONS}>")
  endif()
endfunction()
