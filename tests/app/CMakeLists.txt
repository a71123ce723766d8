find_package(nlohmann_json REQUIRED)

add_executable(probe game/probe.cpp)
set_target_properties(probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(probe PRIVATE reprise::app)
if(REPRISE_SANITIZE)
  target_sources(probe PRIVATE ../support/keep_libraries.cpp)
endif()

reprise_tests(app reprise::replay nlohmann_json::nlohmann_json)
target_include_directories(app-tests SYSTEM PRIVATE ${REPRISE_STB_DIR})
target_compile_definitions(app-tests PRIVATE REPRISE_PROBE="$<TARGET_FILE:probe>")
add_dependencies(app-tests probe)
