reprise_tests(gl reprise::desktop reprise::gl)
target_compile_definitions(gl-tests PRIVATE REPRISE_OTHER_FONT="${REPRISE_SORA_DIR}/Sora-Thin.otf")
