if(CMAKE_CROSSCOMPILING)
  return()
endif()

reprise_module(lab PUBLIC reprise::app
               PRIVATE reprise::replay reprise::desktop reprise::simulate reprise::ui
               CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
# Its time goes into the games that it runs, and not into its own code.
target_compile_options(reprise_lab PRIVATE $<$<CONFIG:Release>:-O1>)
include(gate/gate.cmake)
include(watch/watch.cmake)
