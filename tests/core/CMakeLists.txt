reprise_tests(core reprise::core rapidcheck)

# Each numbered mistake must stop the compiler with the message beside it. With none, the file compiles.
add_library(core-mistakes OBJECT mistakes/mistakes.cpp)
target_link_libraries(core-mistakes PRIVATE reprise::core)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS mistakes/mistakes.cpp)
file(STRINGS mistakes/mistakes.cpp mistakes REGEX "^#if MISTAKE == ")
set(includes "$<TARGET_PROPERTY:core-mistakes,INCLUDE_DIRECTORIES>")
# The tests share one reading of the core's headers.
set(header ${CMAKE_CURRENT_BINARY_DIR}/mistakes.hpp)
set(compile ${CMAKE_CXX_COMPILER} -std=c++20 "-I$<JOIN:${includes},$<SEMICOLON>-I>")
file(CONFIGURE OUTPUT ${header} CONTENT "#include <reprise/core.hpp>\n")
add_custom_command(OUTPUT ${header}.gch DEPFILE ${header}.d DEPENDS ${header} COMMAND_EXPAND_LISTS VERBATIM
                   COMMAND ${compile} -x c++-header ${header} -o ${header}.gch -MD -MF ${header}.d)
add_custom_target(core-mistakes-header ALL DEPENDS ${header}.gch)
foreach(line IN LISTS mistakes)
  string(REGEX MATCH "== ([0-9]+) +// ([a-z_]+): (.*)" parts "${line}")
  add_test(NAME core.Mistakes.${CMAKE_MATCH_2}
           COMMAND ${compile} -fsyntax-only -include ${header} -DMISTAKE=${CMAKE_MATCH_1}
                   ${CMAKE_CURRENT_SOURCE_DIR}/mistakes/mistakes.cpp
           COMMAND_EXPAND_LISTS)
  set_tests_properties(core.Mistakes.${CMAKE_MATCH_2} PROPERTIES PASS_REGULAR_EXPRESSION "error: [^\n]*${CMAKE_MATCH_3}")
endforeach()
