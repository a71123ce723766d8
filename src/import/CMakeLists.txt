# reprise::import is one of two libraries, chosen by the program that links it.
reprise_library(import)
set_property(GLOBAL APPEND PROPERTY REPRISE_MODULES reprise::import)

reprise_library(import_decoders image.cpp ogg/reader.cpp ogg/vorbis.cpp)
target_link_libraries(reprise_import_decoders PUBLIC reprise::content)
target_include_directories(reprise_import_decoders SYSTEM PRIVATE ${REPRISE_STB_DIR})
# After fmt's headers, an unoptimised g++ can't compile the decoder's vector code.
set_target_properties(reprise_import_decoders PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
# The Vorbis decoder has short global names and macros of its own.
set_source_files_properties(ogg/vorbis.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-w")

reprise_library(import_cooked cooked/module.cpp)
target_link_libraries(reprise_import_cooked PUBLIC reprise::import_decoders)
if(CMAKE_CROSSCOMPILING)
  target_link_libraries(reprise_import INTERFACE reprise::import_cooked)
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources image.cpp cooked/module.cpp ogg/reader.cpp ogg/vorbis.cpp)
reprise_library(import_editors ${sources})
target_link_libraries(reprise_import_editors
  PUBLIC reprise::import_decoders PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd PkgConfig::sndfile)
target_link_libraries(reprise_import INTERFACE
  $<IF:$<BOOL:$<TARGET_PROPERTY:REPRISE_SHIPPED>>,reprise::import_cooked,reprise::import_editors>)
