if(CMAKE_CROSSCOMPILING)
  return()
endif()

reprise_module(lab PUBLIC reprise::app
               PRIVATE reprise::replay reprise::desktop reprise::simulate reprise::ui
               CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
include(gate/gate.cmake)
include(watch/watch.cmake)
