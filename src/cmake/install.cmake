# What cmake --install puts where, and the packages that cpack makes of it.

include(GNUInstallDirs)
install(TARGETS guess)
install(FILES docs/guess.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
if(TARGET guess-grade)
  install(TARGETS guess-grade)
  install(FILES docs/guess-grade.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES src/completions/guess.bash
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME guess)
install(FILES src/completions/_guess DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES src/completions/guess.fish
  DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/guess)
install(TARGETS guess_rules EXPORT guess INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT guess NAMESPACE guess:: FILE guessConfig.cmake DESTINATION ${package_directory})
include(CMakePackageConfigHelpers)
write_basic_package_version_file(guessConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/guessConfigVersion.cmake DESTINATION ${package_directory})

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The guess maintainers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Guess the computer's number or let it find yours,
with a coach, lies and a protocol for bots.")
if(NOT (GUESS_STATIC AND GUESS_CAN_LINK_STATIC AND CMAKE_BUILD_TYPE STREQUAL "Release"))
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
