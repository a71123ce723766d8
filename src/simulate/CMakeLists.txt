if(CMAKE_CROSSCOMPILING)
  return()
endif()

reprise_module(simulate PUBLIC reprise::app reprise::flow PRIVATE reprise::replay)
