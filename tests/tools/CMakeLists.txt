if(NOT REPRISE_TEST_TOOLS)
  return()
endif()

reprise_tests(tools reprise_commands)
target_compile_definitions(tools-tests PRIVATE REPRISE_COMMAND="$<TARGET_FILE:reprise>"
                                               FIRST_BUNDLE="${CMAKE_CURRENT_SOURCE_DIR}/version_1.bundle")
add_dependencies(tools-tests reprise)
