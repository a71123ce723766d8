# Adds every folder under `parent` that has a CMakeLists.txt.
function(reprise_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# reprise_library(NAME [sources...])
# Makes reprise::NAME, a part of the package. With no sources it only stands for others.
function(reprise_library name)
  if(ARGN)
    add_library(reprise_${name} STATIC ${ARGN})
    target_include_directories(reprise_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src
      PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
  else()
    add_library(reprise_${name} INTERFACE)
  endif()
  add_library(reprise::${name} ALIAS reprise_${name})
  set_target_properties(reprise_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY REPRISE_TARGETS reprise_${name})
endfunction()

# reprise_module(NAME [EXCEPT pattern] [PUBLIC libraries...] [PRIVATE libraries...])
# Makes reprise::NAME from the sources in the calling folder, but for those whose paths from it match the pattern.
function(reprise_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" EXCEPT "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(module_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^(${module_EXCEPT})")
  endif()
  reprise_library(${name} ${sources})
  set_property(GLOBAL APPEND PROPERTY REPRISE_MODULES reprise::${name})
  target_link_libraries(reprise_${name} ${module_UNPARSED_ARGUMENTS})
endfunction()

# Tests are many and short: they compile three times as quickly unoptimised.
set(reprise_test_options -O0 $<$<CXX_COMPILER_ID:GNU>:-ffold-simple-inlines>)
if(REPRISE_SANITIZE)
  # These take two fifths of a test's compiling. The engine keeps both, and so do the tests of its templates, in the core.
  list(APPEND reprise_test_options -g0 $<$<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,core-tests>>:-fno-sanitize=undefined>)
endif()

# reprise_tests(NAME libraries...)
# Makes the program NAME-tests from the sources in the calling folder, and gives each of its cases to CTest.
function(reprise_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}-tests ${sources})
  set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin REPRISE_IS_TEST ON)
  target_include_directories(${name}-tests PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_options(${name}-tests PRIVATE ${reprise_test_options})
  target_link_libraries(${name}-tests PRIVATE ${ARGN} GTest::gmock_main)
  if(REPRISE_SANITIZE)
    # Starting a sanitized program and checking it for leaks takes longer than most cases do.
    add_test(NAME ${name} COMMAND ${name}-tests --gtest_brief=1)
  else()
    gtest_discover_tests(${name}-tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  endif()
endfunction()
