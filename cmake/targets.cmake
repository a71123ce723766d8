# Adds every folder under `parent` that has a CMakeLists.txt.
function(reprise_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# reprise_module(NAME [PUBLIC libraries...] [PRIVATE libraries...])
# Makes reprise::NAME from the sources in the calling folder.
function(reprise_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(reprise_${name} STATIC ${sources})
  add_library(reprise::${name} ALIAS reprise_${name})
  set_property(GLOBAL APPEND PROPERTY REPRISE_MODULES reprise::${name})
  target_include_directories(reprise_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(reprise_${name} ${ARGN})
endfunction()

# Tests are many and short: they compile twice as quickly at -O1, and sanitized ones three times at -O0.
set(reprise_test_options $<$<CONFIG:Release>:-O1> $<$<BOOL:${REPRISE_SANITIZE}>:-O0>)

# reprise_tests(NAME libraries...)
# Makes the program NAME-tests from the sources in the calling folder, and gives each of its cases to CTest.
function(reprise_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}-tests ${sources})
  set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin REPRISE_IS_TEST ON)
  target_include_directories(${name}-tests PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_options(${name}-tests PRIVATE ${reprise_test_options})
  target_link_libraries(${name}-tests PRIVATE ${ARGN} GTest::gmock_main)
  gtest_discover_tests(${name}-tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()
