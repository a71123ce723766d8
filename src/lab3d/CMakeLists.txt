if(CMAKE_CROSSCOMPILING)
  return()
endif()

reprise_module(lab3d PUBLIC reprise::lab)
