add_executable(saving game/saving.cpp)
set_target_properties(saving PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(saving PRIVATE reprise::app reprise::save)

reprise_tests(save reprise::save reprise::replay reprise::desktop)
target_compile_definitions(save-tests PRIVATE SAVING_GAME="$<TARGET_FILE:saving>" TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
add_dependencies(save-tests saving)
