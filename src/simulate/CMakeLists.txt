if(CMAKE_CROSSCOMPILING)
  return()
endif()

reprise_module(simulate PUBLIC reprise::app reprise::flow PRIVATE reprise::replay)
target_compile_options(reprise_simulate PRIVATE $<$<CONFIG:Release>:-O1>)
