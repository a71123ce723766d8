reprise_tests(import3d reprise::import3d reprise::desktop draco::draco meshoptimizer::meshoptimizer)
target_compile_definitions(import3d-tests PRIVATE REPRISE_CORPUS="${PROJECT_SOURCE_DIR}/../shared/corpus")
