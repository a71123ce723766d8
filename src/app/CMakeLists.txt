if(EMSCRIPTEN)
  reprise_module(app EXCEPT desktop/ PUBLIC reprise::input reprise::render2d PRIVATE reprise::replay reprise::web)
  return()
endif()

reprise_module(app EXCEPT web/
               PUBLIC reprise::input reprise::render2d PRIVATE reprise::replay reprise::desktop CLI11::CLI11)
# Reading flags takes no time to run, but the library takes long to optimise.
set_source_files_properties(desktop/flags.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
set_source_files_properties(desktop/build_facts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
