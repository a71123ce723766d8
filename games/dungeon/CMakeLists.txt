# dungeon_part(NAME libraries...) makes the library dungeon_NAME from src/NAME.
function(dungeon_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(dungeon_${name} STATIC ${sources})
  target_include_directories(dungeon_${name} PUBLIC src)
  target_link_libraries(dungeon_${name} PUBLIC ${ARGN})
endfunction()

dungeon_part(rules reprise::action reprise::input reprise::render2d reprise::save)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
foreach(name hero pistol knife)
  reprise_embed(dungeon_rules ${name}_tuning tuning/${name}.json)
endforeach()
dungeon_part(bot dungeon_rules)
dungeon_part(look dungeon_rules reprise::app reprise::audio reprise::feel reprise::screens)

add_executable(dungeon src/main.cpp)
target_link_libraries(dungeon PRIVATE dungeon_bot dungeon_look reprise::app)

if(TARGET reprise::lab)
  file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.cpp)
  list(FILTER scenarios EXCLUDE REGEX "/main.cpp$")
  add_library(dungeon_scenarios STATIC ${scenarios})
  target_include_directories(dungeon_scenarios PUBLIC .)
  target_compile_definitions(dungeon_scenarios PRIVATE DUNGEON_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(dungeon_scenarios PUBLIC dungeon_bot dungeon_look reprise::lab)

  add_executable(dungeon-lab scenarios/main.cpp)
  target_link_libraries(dungeon-lab PRIVATE dungeon_scenarios)
endif()

if(REPRISE_TESTS)
  add_subdirectory(tests)
endif()
