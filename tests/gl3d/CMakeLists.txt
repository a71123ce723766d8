reprise_tests(gl3d reprise::desktop reprise::render3d)
target_include_directories(gl3d-tests SYSTEM PRIVATE ${REPRISE_GLES_DIR})
if(REPRISE_SANITIZE)
  target_sources(gl3d-tests PRIVATE ../support/keep_libraries.cpp)
endif()

# Some again on desktop OpenGL, in a hidden window, as on Windows and macOS. It always has float buffers.
add_test(NAME gl3d.OnOpenGlCore COMMAND gl3d-tests --gtest_brief=1 --gtest_filter=Painted.*:*EachKindOfShadow*-*NoFloat*)
set_tests_properties(gl3d.OnOpenGlCore PROPERTIES ENVIRONMENT "REPRISE_GL=core;SDL_VIDEODRIVER=offscreen")
