# Each example is one file and one program. As a test it must run and exit with 0; a lab runs its scenario "example".
file(GLOB examples CONFIGURE_DEPENDS *.cpp)
if(NOT TARGET reprise::physics3d)
  list(FILTER examples EXCLUDE REGEX "/(physics3d|controllers3d)_[^/]*$")
endif()
if(EMSCRIPTEN)
  # It links every 3D module that needs no Jolt, so that all of them are built for the browser.
  reprise_add_game(render3d_gallery TITLE "Material gallery" MAIN render3d_gallery.cpp SOURCES
                   MODULES animation camera3d feel3d import3d render3d ui)
  return()
elseif(REPRISE_LINT)
  reprise_lint_together(examples ${examples})
  target_compile_definitions(examples PRIVATE EXAMPLE_ASSETS="")
  return()
endif()
foreach(source IN LISTS examples)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${reprise_modules})
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Og>)
  target_compile_definitions(${name} PRIVATE EXAMPLE_ASSETS="${CMAKE_CURRENT_SOURCE_DIR}/assets")
  if(REPRISE_TESTS AND name MATCHES "_lab$")
    add_test(NAME examples.${name} COMMAND ${name} run example)
  elseif(REPRISE_TESTS)
    add_test(NAME examples.${name} COMMAND ${name} --headless --screenshot ${name}.png --data-dir ${name}-data)
  endif()
endforeach()

# The multiplayer ones take --server.
if(TARGET reprise::online)
  file(CONFIGURE OUTPUT online_facts.cpp CONTENT [[
#include <reprise/app/detail/build_facts.hpp>
const reprise::detail::BuildFacts reprise::detail::build_facts{.online = &onliner};
]])
  foreach(name flow_coop flow_drop_in flow_none flow_turns input_seats)
    target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/online_facts.cpp)
  endforeach()
endif()
