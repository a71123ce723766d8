if(NOT REPRISE_TEST_TOOLS)
  return()
endif()

reprise_tests(lab reprise::lab reprise::animation reprise::physics2d reprise::replay reprise::save)

add_executable(faulty-lab programs/faulty_lab.cpp)
set_target_properties(faulty-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_compile_options(faulty-lab PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(faulty-lab PRIVATE reprise::lab reprise::net)
add_dependencies(lab-tests faulty-lab)
target_compile_definitions(lab-tests PRIVATE FAULTY_LAB="$<TARGET_FILE:faulty-lab>")
