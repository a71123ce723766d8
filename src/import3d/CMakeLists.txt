# reprise::import3d is one of two libraries, chosen by the program that links it.
reprise_library(import3d)
set_property(GLOBAL APPEND PROPERTY REPRISE_MODULES reprise::import3d)

set(shared check.cpp cooked_model.cpp)
reprise_library(import3d_models ${shared})
target_link_libraries(reprise_import3d_models PUBLIC reprise::import_decoders)

reprise_library(import3d_cooked cooked/module.cpp)
target_link_libraries(reprise_import3d_cooked PUBLIC reprise::import3d_models reprise::import_cooked)
if(CMAKE_CROSSCOMPILING)
  target_link_libraries(reprise_import3d INTERFACE reprise::import3d_cooked)
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources ${shared} cooked/module.cpp)
reprise_library(import3d_editors ${sources})
target_include_directories(reprise_import3d_editors SYSTEM PRIVATE ${REPRISE_STB_DIR})
target_link_libraries(reprise_import3d_editors
  PUBLIC reprise::import3d_models reprise::import_editors
  PRIVATE TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer)
target_link_libraries(reprise_import3d INTERFACE
  $<IF:$<BOOL:$<TARGET_PROPERTY:REPRISE_SHIPPED>>,reprise::import3d_cooked,reprise::import3d_editors>)
