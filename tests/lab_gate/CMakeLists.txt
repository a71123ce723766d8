if(NOT REPRISE_TEST_TOOLS)
  return()
endif()

add_executable(gated-lab game/gated.cpp)
set_target_properties(gated-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(gated-lab PRIVATE reprise::lab)

reprise_tests(lab_gate reprise::lab reprise::replay nlohmann_json::nlohmann_json)
target_compile_definitions(lab_gate-tests PRIVATE REPRISE_GATED_LAB="$<TARGET_FILE:gated-lab>"
                           TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
add_dependencies(lab_gate-tests gated-lab)

if(REPRISE_GAMES)
  add_test(NAME dungeon.gate COMMAND dungeon-lab gate --out ${PROJECT_BINARY_DIR}/gate-results/dungeon)
endif()
