reprise_module(audio PUBLIC reprise::content PRIVATE reprise::render2d)
target_include_directories(reprise_audio SYSTEM PRIVATE ${REPRISE_STB_DIR})
# The decoder has short global names and macros of its own.
set_source_files_properties(vorbis.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O2;-w")
