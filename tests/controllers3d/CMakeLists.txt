if(NOT TARGET Jolt::Jolt OR NOT TARGET reprise::lab)
  return()
endif()

reprise_tests(controllers3d reprise::controllers3d reprise::lab reprise::replay reprise::audio reprise::camera3d
              reprise::feel3d reprise::render3d reprise::ui)
