if(CMAKE_CROSSCOMPILING)
  return()
endif()

set(unused "")
if(REPRISE_SANITIZE AND NOT REPRISE_TEST_TOOLS)
  # All that runs then is the drive, in the screens' tests, and the manifest's reader, under a fuzzer.
  set(unused EXCEPT "[a-z_]*command|explore/|verify/|watch/|gate/[^jmt]|gate/(junit|machine)|scenario/commands")
endif()

reprise_module(lab ${unused} PUBLIC reprise::app
               PRIVATE reprise::replay reprise::desktop reprise::simulate reprise::ui
               CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
# Its time goes into the games that it runs, and not into its own code.
target_compile_options(reprise_lab PRIVATE $<$<CONFIG:Release>:-O1>)
include(gate/gate.cmake)
include(watch/watch.cmake)
