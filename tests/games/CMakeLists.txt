# The games as built programs. Each game's rules are tested in its own folder.
if(NOT REPRISE_GAMES)
  return()
endif()

reprise_tests(games reprise::replay)
foreach(game commander dungeon metroidvania slingshot tanks)
  add_dependencies(games-tests ${game} ${game}-lab)
endforeach()
add_dependencies(games-tests commander-art metroidvania-art metroidvania-route)
target_compile_definitions(games-tests PRIVATE DUNGEON="$<TARGET_FILE:dungeon>" DUNGEON_LAB="$<TARGET_FILE:dungeon-lab>"
  EXAMPLES_FOLDER="${PROJECT_SOURCE_DIR}/examples")

# ./dev check all runs this on 200 seeds, with clang's build beside this one.
add_test(NAME games.Dungeon.ReplaysTheSameAtAnyFrameRate
         COMMAND ${PROJECT_SOURCE_DIR}/tests/compare-replays 3 $<TARGET_FILE:dungeon>)
