# reprise_embed(TARGET NAME FILE)
# Lets TARGET's sources `#include "NAME.inc"`: the bytes of FILE as one string literal, which ends with an extra zero.
# It is written while configuring, so that linters find it before anything is built, and again when FILE changes.
function(reprise_embed target name file)
  cmake_path(ABSOLUTE_PATH file)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "\"@escaped@\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
