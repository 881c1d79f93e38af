# Run by cpack, on the files that it is about to pack.

# Debian compresses man pages, and under /usr its zsh searches vendor-completions.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  execute_process(COMMAND gzip -9 --no-name --recursive ${share}/man COMMAND_ERROR_IS_FATAL ANY)
endif()

# Directories would otherwise take their mode from the umask of whoever makes the package.
if(CMAKE_HOST_UNIX)
  execute_process(COMMAND find ${CPACK_TEMPORARY_DIRECTORY} -type d -exec chmod 00755 {} +
    COMMAND_ERROR_IS_FATAL ANY)
endif()
