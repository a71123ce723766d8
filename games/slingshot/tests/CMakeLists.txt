reprise_tests(slingshot slingshot_bot reprise::desktop)
add_dependencies(slingshot-tests slingshot slingshot-lab)
target_compile_definitions(slingshot-tests PRIVATE SLINGSHOT="$<TARGET_FILE:slingshot>"
                                                   SLINGSHOT_LAB="$<TARGET_FILE:slingshot-lab>")
add_test(NAME slingshot.gate COMMAND slingshot-lab gate --out ${PROJECT_BINARY_DIR}/gate-results/slingshot)
