# Another project gets the rules, and none of our tests, flags or installed files.
# Arguments: EXECUTABLE CMAKE CXX_COMPILER
. "$(dirname "$0")/common.sh"

cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(solver CXX)
enable_testing()
add_subdirectory("$source" guess)
add_executable(solver solver.cpp)
target_link_libraries(solver PRIVATE guess::rules)
END
code_in design.md cpp >solver.cpp

CXXFLAGS='' "$2" -B build -DCMAKE_CXX_COMPILER="$3" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
"$2" --build build
same "the manual's example" '50 75 62 68 71 69 ' "$(build/solver | tr '\n' ' ')"
same 'warning flags' 0 "$(grep -c -e ' -W' build/compile_commands.json)"
same 'tests' '' "$(grep -r -l add_test build --include CTestTestfile.cmake)"
"$2" --install build --prefix "$work/prefix"
[ ! -e prefix ] || fail 'files were installed'
