find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(reprise ${sources})
target_link_libraries(reprise PRIVATE reprise::import reprise::input reprise::render2d reprise::replay reprise::desktop CLI11::CLI11)
# It reads flags as a game does, and draws with the painters behind Tilemap and Sprite.
target_include_directories(reprise PRIVATE . ${PROJECT_SOURCE_DIR}/src)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS REPRISE_VERSION="${PROJECT_VERSION}")
# These take no time to run, but their libraries take long to optimise.
set_source_files_properties(main.cpp inspect.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
if(REPRISE_SANITIZE)
  target_sources(reprise PRIVATE ../tests/support/keep_libraries.cpp)
endif()
