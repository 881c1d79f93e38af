# A directory of its own, so that our warning flags stay off Catch2's code.
get_directory_property(options COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX "^-W")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

include(FetchContent)
FetchContent_Declare(Catch2
  GIT_REPOSITORY ${GUESS_CATCH2_REPOSITORY}
  GIT_TAG ${GUESS_CATCH2_COMMIT})
FetchContent_MakeAvailable(Catch2)

get_target_property(headers Catch2 INTERFACE_INCLUDE_DIRECTORIES)
set_target_properties(Catch2 PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${headers}")
