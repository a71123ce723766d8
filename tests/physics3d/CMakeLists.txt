if(NOT TARGET Jolt::Jolt)
  return()
endif()

reprise_tests(physics3d reprise::physics3d reprise::physics2d reprise::content)
