# Another project gets the rules, as a subdirectory or installed, and can put them in a shared
# library. Arguments: EXECUTABLE CMAKE CXX_COMPILER
. "$(dirname "$0")/common.sh"
cmake=$2
export CXX="$3" CXXFLAGS='' CMAKE_GENERATOR='Unix Makefiles' CMAKE_BUILD_PARALLEL_LEVEL=2

mkdir checkout solver
cp -R "$source/CMakeLists.txt" "$source/LICENSE" "$source/docs" "$source/include" "$source/src" checkout
code_in library.md cpp >solver/solver.cpp
for header in "$source"/include/guess/*; do echo "#include <guess/${header##*/}>"; done >solver/shared.cpp
echo 'auto first(guess::Random& r) { return guess::PerfectGuesser({1, 9}, 1, r).nextGuess(); }' >>solver/shared.cpp

# builds_with COMMAND builds in a directory named after the CMake command that brings in the rules.
builds_with() {
  build=${1%%(*}
  cat >solver/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(solver CXX)
enable_testing()
$1
add_executable(solver solver.cpp)
add_library(shared SHARED shared.cpp)
target_link_libraries(solver PRIVATE guess::rules)
target_link_libraries(shared PRIVATE guess::rules)
END
  "$cmake" -S solver -B "$build" -DCMAKE_PREFIX_PATH="$work/moved" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  "$cmake" --build "$build"
  same "the manual's example" '50 75 62 68 71 69 ' "$("$build/solver" | tr '\n' ' ')"
  same 'warning flags' 0 "$(grep -c -e ' -W' "$build/compile_commands.json")"
  same 'tests' '' "$(grep -r -l add_test "$build" --include CTestTestfile.cmake)"
  "$cmake" --install "$build" --prefix "$work/unwanted"
  [ ! -e unwanted ] || fail 'files were installed'
}

builds_with 'add_subdirectory(../checkout guess)'

"$cmake" -S checkout -B checkout/build -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None
"$cmake" --build checkout/build
"$cmake" --install checkout/build --prefix "$work/prefix"
rm -rf checkout && mv prefix moved
builds_with 'find_package(guess 1.0 REQUIRED)'
