reprise_tests(content reprise::content)
target_compile_definitions(content-tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
