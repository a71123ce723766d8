reprise_tests(commander commander_bot commander_look reprise::desktop reprise::lab3d reprise::replay
  nlohmann_json::nlohmann_json)
add_dependencies(commander-tests commander commander-art commander-lab)
target_include_directories(commander-tests PRIVATE ..)
target_compile_definitions(commander-tests PRIVATE
  COMMANDER="$<TARGET_FILE:commander>" COMMANDER_ART="$<TARGET_FILE:commander-art>"
  COMMANDER_LAB="$<TARGET_FILE:commander-lab>" COMMANDER_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/..")
