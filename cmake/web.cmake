# cmake -DSOURCE=... -DBUILD=... -DGAME=... -DTOOL=... -DENGINE=... -P web.cmake
# Builds a project again with Emscripten, and makes one game's site. The engine is built from its sources.

find_program(emcmake emcmake)
if(NOT emcmake)
  message(FATAL_ERROR "A site needs Emscripten 4, and emcmake isn't on the PATH. See Reprise's docs/web.md.")
endif()
# Each time, since the desktop's build may have moved on to another engine.
get_filename_component(engine ${ENGINE} ABSOLUTE)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
  ${emcmake} ${CMAKE_COMMAND} -S ${SOURCE} -B ${BUILD} -G Ninja --no-warn-unused-cli -DCMAKE_BUILD_TYPE=MinSizeRel
  -DREPRISE_TOOL=${TOOL} -Dreprise_DIR=${engine}/cmake/from_source -DFETCHCONTENT_SOURCE_DIR_REPRISE=${engine})
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_COMMAND} --build ${BUILD} --target ${GAME}-web)
message("The site is in ${BUILD}/site/${GAME}. To try it, serve that folder: python3 -m http.server")
