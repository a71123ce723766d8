if(NOT REPRISE_TEST_TOOLS)
  return()
endif()

reprise_tests(lab_explore reprise::lab reprise::replay reprise::desktop nlohmann_json::nlohmann_json)
target_compile_definitions(lab_explore-tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")

if(REPRISE_GAMES)
  target_sources(lab_explore-tests PRIVATE dungeon/planted_test.cpp)
  target_link_libraries(lab_explore-tests PRIVATE dungeon_scenarios)
endif()
