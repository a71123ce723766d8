reprise_tests(gl reprise::desktop reprise::gl)
if(REPRISE_SANITIZE)
  target_sources(gl-tests PRIVATE ../support/keep_libraries.cpp)
endif()
target_compile_definitions(gl-tests PRIVATE REPRISE_OTHER_FONT="${REPRISE_SORA_DIR}/Sora-Thin.otf")

# The same again on desktop OpenGL, in a hidden window, as on Windows and macOS.
add_test(NAME gl.OnOpenGlCore COMMAND gl-tests --gtest_brief=1)
set_tests_properties(gl.OnOpenGlCore PROPERTIES ENVIRONMENT "REPRISE_GL=core;SDL_VIDEODRIVER=offscreen")
