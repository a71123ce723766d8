# commander_part(NAME libraries...) makes the library commander_NAME from src/NAME.
function(commander_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(commander_${name} STATIC ${sources})
  target_include_directories(commander_${name} PUBLIC src)
  target_link_libraries(commander_${name} PUBLIC ${ARGN})
endfunction()

commander_part(rules reprise::action reprise::animation reprise::grid reprise::import3d reprise::input reprise::melee
  reprise::render3d)
commander_part(bot commander_rules reprise::app)
commander_part(look commander_rules reprise::app reprise::audio reprise::feel3d reprise::save reprise::screens)
# Their time goes to the engine's drawing, so optimising harder only slows the build.
foreach(part bot look)
  target_compile_options(commander_${part} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

reprise_add_game(commander TITLE "Heron Ford" SOURCES LIBRARIES commander_bot commander_look)

if(TARGET commander-lab)
  target_compile_options(commander-lab PRIVATE $<$<CONFIG:Release>:-Og>)
  target_link_libraries(commander-lab PRIVATE reprise::lab3d)

  file(GLOB art CONFIGURE_DEPENDS art/*.cpp)
  add_executable(commander-art ${art})
  target_include_directories(commander-art PRIVATE src)
  target_link_libraries(commander-art PRIVATE reprise::animation reprise::desktop reprise::import3d)
  target_compile_options(commander-art PRIVATE $<$<CONFIG:Release>:-Og>)
  if(REPRISE_TESTS)
    set_tests_properties(commander.gate PROPERTIES FIXTURES_SETUP commander_gate)
    add_subdirectory(tests)
  endif()
endif()
