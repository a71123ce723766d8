file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tools/(main.cpp|server/[^/]*)$")
add_library(reprise_commands STATIC ${sources})
target_link_libraries(reprise_commands PUBLIC reprise::import3d reprise::input reprise::render3d reprise::replay reprise::desktop)
# It reads flags as a game does, and draws with the painters behind Tilemap and Sprite.
target_include_directories(reprise_commands PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_options(reprise_commands PRIVATE $<$<CONFIG:Release>:-O1>)
reprise_embed(reprise_commands site_page ../src/web/page/index.html)
reprise_embed(reprise_commands site_notices ../NOTICE.md)

add_executable(reprise main.cpp)
add_executable(reprise::reprise ALIAS reprise)
target_link_libraries(reprise PRIVATE reprise_commands CLI11::CLI11)
target_compile_definitions(reprise PRIVATE REPRISE_VERSION="${PROJECT_VERSION}")
# Reading flags takes no time to run, but the library takes long to optimise.
target_compile_options(reprise PRIVATE $<$<CONFIG:Release>:-O1>)
if(REPRISE_SANITIZE)
  target_sources(reprise PRIVATE ../tests/support/keep_libraries.cpp)
endif()

if(REPRISE_SANITIZE AND NOT REPRISE_TEST_TOOLS)
  set_target_properties(reprise reprise_commands PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

add_subdirectory(server)
