reprise_tests(metroidvania metroidvania_bot metroidvania_look reprise::desktop reprise::replay)
add_dependencies(metroidvania-tests metroidvania metroidvania-art metroidvania-lab)
target_compile_definitions(metroidvania-tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests"
  METROIDVANIA="$<TARGET_FILE:metroidvania>" METROIDVANIA_ART="$<TARGET_FILE:metroidvania-art>"
  METROIDVANIA_LAB="$<TARGET_FILE:metroidvania-lab>" METROIDVANIA_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/..")
