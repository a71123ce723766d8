# reprise_add_game(NAME [TITLE text] [MODULES names...] [LIBRARIES targets...] [FOLDER folder] [ASSETS folder]
#                  [SOURCES files...] [SCENARIOS files...] [NO_TEST])
# See docs/shipping.md. Paths start from FOLDER, which by default is the calling one.
function(reprise_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game NO_TEST "TITLE;FOLDER;ASSETS" "MODULES;LIBRARIES;SOURCES;SCENARIOS")
  if(game_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "reprise_add_game doesn't know '${game_UNPARSED_ARGUMENTS}'. Put MODULES before a module's name.")
  endif()
  get_filename_component(folder "${game_FOLDER}" ABSOLUTE BASE_DIR ${CMAKE_CURRENT_SOURCE_DIR})
  if(NOT DEFINED game_TITLE)
    set(game_TITLE ${name})
  endif()
  string(REGEX REPLACE "[][*?]" "[\\0]" folder_pattern "${folder}")
  # A glob, so that a folder made later is noticed.
  file(GLOB has_assets CONFIGURE_DEPENDS "${folder_pattern}/assets*")
  if(NOT game_ASSETS AND has_assets AND IS_DIRECTORY ${folder}/assets)
    set(game_ASSETS assets)
  endif()
  set(assets "")
  if(game_ASSETS)
    get_filename_component(assets ${game_ASSETS} ABSOLUTE BASE_DIR ${folder})
  endif()
  _reprise_sources(sources SOURCES src)
  _reprise_sources(scenarios SCENARIOS scenarios)
  set(main ${folder}/src/main.cpp)
  list(REMOVE_ITEM sources ${main})

  set(libraries ${game_LIBRARIES} reprise::app)
  foreach(module IN LISTS game_MODULES)
    if(NOT TARGET reprise::${module})
      message(FATAL_ERROR "Reprise has no module '${module}'. The modules are named as the headers in reprise/ are.")
    endif()
    list(APPEND libraries reprise::${module})
  endforeach()
  if(sources)
    add_library(${name}_code STATIC ${sources})
    target_include_directories(${name}_code PUBLIC ${folder}/src)
    target_link_libraries(${name}_code PUBLIC ${libraries})
    set(libraries ${name}_code)
  endif()
  if(NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
  endif()

  if(EMSCRIPTEN)
    _reprise_program(${name} true ${main})
    _reprise_add_site()
    return()
  endif()
  _reprise_program(${name} false ${main})
  if(scenarios AND TARGET reprise::lab)
    _reprise_program(${name}-lab false ${scenarios})
    target_link_libraries(${name}-lab PRIVATE reprise::lab)
    if(NOT game_NO_TEST)
      add_test(NAME ${name}.gate COMMAND ${name}-lab gate --out ${CMAKE_BINARY_DIR}/gate-results/${name})
    endif()
  endif()
  if(TARGET reprise::reprise AND NOT REPRISE_LINT)
    _reprise_add_pack()
    add_custom_target(${name}-web USES_TERMINAL VERBATIM
      COMMAND ${CMAKE_COMMAND} -DSOURCE=${CMAKE_SOURCE_DIR} -DBUILD=${CMAKE_BINARY_DIR}/web -DGAME=${name}
              -DTOOL=$<TARGET_FILE:reprise::reprise> -DENGINE=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/..
              -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web.cmake)
  endif()
endfunction()

# The rest read the variables of reprise_add_game.

function(_reprise_sources result keyword usual)
  if(game_${keyword} OR keyword IN_LIST game_KEYWORDS_MISSING_VALUES)
    list(TRANSFORM game_${keyword} PREPEND ${folder}/ REGEX "^[^/][^:]" OUTPUT_VARIABLE found)
  else()
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder_pattern}/${usual}/*.cpp")
  endif()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

function(_reprise_program target shipped)
  set(facts ${CMAKE_CURRENT_BINARY_DIR}/${target}-facts.cpp)
  set(includes ${folder}/src)
  if(shipped)
    set(folder "")
    set(assets "")
  endif()
  file(CONFIGURE OUTPUT ${facts} @ONLY CONTENT [[
#include <reprise/app/detail/build_facts.hpp>
const reprise::detail::BuildFacts reprise::detail::build_facts{@shipped@, R"path(@folder@)path", R"path(@assets@)path"};
]])
  add_executable(${target} ${ARGN} ${facts})
  set_target_properties(${target} PROPERTIES REPRISE_SHIPPED ${shipped})
  target_include_directories(${target} PRIVATE ${includes})
  target_link_libraries(${target} PRIVATE ${libraries})
endfunction()

# Packing takes a moment, and a map may name pictures anywhere, so both of these always pack again.

function(_reprise_add_pack)
  set(out ${CMAKE_BINARY_DIR}/pack/${name})
  _reprise_program(${name}-shipped true EXCLUDE_FROM_ALL ${main})
  set_target_properties(${name}-shipped PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY $<1:${out}> BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
  set(copy_fmt "")
  get_target_property(fmt_type fmt::fmt TYPE)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(${name}-shipped PRIVATE -s)
    if(fmt_type STREQUAL "SHARED_LIBRARY")
      set(copy_fmt COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:fmt::fmt> ${out}/$<TARGET_SONAME_FILE_NAME:fmt::fmt>)
    endif()
  endif()
  add_custom_target(${name}-pack VERBATIM
    COMMAND reprise::reprise pack ${assets} --out ${out}/assets.bundle
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../NOTICE.md ${out}
    ${copy_fmt})
  add_dependencies(${name}-pack ${name}-shipped)
endfunction()

function(_reprise_add_site)
  if(NOT REPRISE_TOOL)
    message(FATAL_ERROR "A site is packed by the desktop's `reprise`. Build ${name}-web there, or set REPRISE_TOOL.")
  endif()
  add_custom_target(${name}-web VERBATIM
    COMMAND ${REPRISE_TOOL} pack ${assets} --site ${CMAKE_BINARY_DIR}/site/${name} --program $<TARGET_FILE:${name}>
            "--title=${game_TITLE}")
  add_dependencies(${name}-web ${name})
endfunction()
