reprise_tests(import reprise::import reprise::desktop)
target_compile_definitions(import-tests PRIVATE REPRISE_CORPUS="${PROJECT_SOURCE_DIR}/../shared/corpus")
