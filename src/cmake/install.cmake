# What cmake --install puts where, and the packages that cpack makes of it.

include(GNUInstallDirs)

# All of the game but its program, as part of that component.
function(guess_install_game_files)
  install(FILES docs/guess.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 ${ARGN})
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright ${ARGN})
  install(FILES src/completions/guess.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME guess ${ARGN})
  install(FILES src/completions/_guess DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions ${ARGN})
  install(FILES src/completions/guess.fish
    DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d ${ARGN})
endfunction()

install(TARGETS guess COMPONENT game)
guess_install_game_files(COMPONENT game)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/guess)
install(TARGETS guess_rules EXPORT guess COMPONENT library
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
install(EXPORT guess NAMESPACE guess:: FILE guessConfig.cmake DESTINATION ${package_directory}
  COMPONENT library)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(guessConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/guessConfigVersion.cmake DESTINATION ${package_directory}
  COMPONENT library)

# A package may not carry a copy of the C library, so it gets a game that is linked dynamically.
add_executable(guess_packaged src/main.cpp)
target_link_libraries(guess_packaged PRIVATE guess_program)
set_target_properties(guess_packaged PROPERTIES OUTPUT_NAME guess RUNTIME_OUTPUT_DIRECTORY packaged)
install(TARGETS guess_packaged COMPONENT packaged EXCLUDE_FROM_ALL)
guess_install_game_files(COMPONENT packaged EXCLUDE_FROM_ALL)
foreach(component packaged library grader)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} guess ${component} /)
endforeach()

set(CPACK_GENERATOR TGZ)
find_program(GUESS_DPKG dpkg-shlibdeps)
find_program(GUESS_FILE file)  # cpack finds the binaries with it
if(GUESS_DPKG AND GUESS_FILE AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The guess maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "number-guessing game for the terminal")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/package_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian's policy puts a game in /usr/games, whatever its section. This package is also a teaching
# tool and a library, and keeps to /usr/bin as an installation from source does.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Guess the computer's number or let it find yours,
with a coach, lies and a protocol for bots.
The rules come with it as a C++ library.")
if(GUESS_GRADER)
  string(APPEND CPACK_DEBIAN_PACKAGE_DESCRIPTION "\nSo does a grader for solvers.")
endif()
include(CPack)
