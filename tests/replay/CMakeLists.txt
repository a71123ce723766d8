reprise_tests(replay reprise::replay reprise::input reprise::save)
target_compile_definitions(replay-tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
