reprise_tests(tools reprise_commands)
target_compile_definitions(tools-tests PRIVATE REPRISE_COMMAND="$<TARGET_FILE:reprise>")
add_dependencies(tools-tests reprise)
