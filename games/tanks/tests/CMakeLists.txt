reprise_tests(tanks tanks_code reprise::simulate reprise::desktop reprise::replay)
add_dependencies(tanks-tests tanks tanks-lab)
target_compile_definitions(tanks-tests PRIVATE TANKS="$<TARGET_FILE:tanks>" TANKS_LAB="$<TARGET_FILE:tanks-lab>")
