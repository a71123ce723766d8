reprise_tests(slingshot slingshot_bot slingshot_look reprise::desktop)
add_dependencies(slingshot-tests slingshot slingshot-lab)
target_compile_definitions(slingshot-tests PRIVATE SLINGSHOT="$<TARGET_FILE:slingshot>" SLINGSHOT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/.."
                                                   SLINGSHOT_LAB="$<TARGET_FILE:slingshot-lab>")
