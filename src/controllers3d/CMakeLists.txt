if(NOT TARGET Jolt::Jolt)
  return()
endif()

reprise_module(controllers3d PUBLIC reprise::physics3d reprise::input)
