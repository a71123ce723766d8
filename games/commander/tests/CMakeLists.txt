reprise_tests(commander commander_bot commander_look reprise::desktop reprise::lab3d reprise::replay
  nlohmann_json::nlohmann_json)
add_dependencies(commander-tests commander commander-art commander-lab)
target_include_directories(commander-tests PRIVATE ..)
target_compile_definitions(commander-tests PRIVATE
  COMMANDER="$<TARGET_FILE:commander>" COMMANDER_ART="$<TARGET_FILE:commander-art>"
  COMMANDER_LAB="$<TARGET_FILE:commander-lab>" COMMANDER_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/..")

# Gate/EachRate compares its hashes with those that the gate has left, so as not to play at 60 Hz again.
file(CONFIGURE OUTPUT after_gate.cmake @ONLY CONTENT [[
foreach(test IN LISTS commander-tests_TESTS)
  if(test MATCHES "Gate/EachRate")
    set_tests_properties(${test} PROPERTIES FIXTURES_REQUIRED commander_gate
      ENVIRONMENT "COMMANDER_GATE_SUMMARY=@CMAKE_BINARY_DIR@/gate-results/commander/gate_summary.json")
  endif()
endforeach()
]])
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/after_gate.cmake)
