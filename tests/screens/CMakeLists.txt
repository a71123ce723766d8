reprise_tests(screens reprise::screens reprise::lab reprise::replay reprise::audio reprise::save)
target_compile_definitions(screens-tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
