reprise_module(physics2d PUBLIC reprise::core PRIVATE reprise::content)
if(EMSCRIPTEN)
  target_compile_options(reprise_physics2d PRIVATE -O3)
  set_target_properties(reprise_physics2d PROPERTIES DISABLE_PRECOMPILE_HEADERS ON REPRISE_FOR_SPEED ON)
endif()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(kernels/avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
set_source_files_properties(kernels/avx2.cpp kernels/baseline.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
