if(NOT TARGET Jolt::Jolt)
  return()
endif()

reprise_module(physics3d PUBLIC reprise::core PRIVATE reprise::content Jolt::Jolt)
set_target_properties(reprise_physics3d PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
if(REPRISE_SANITIZE)
  # Jolt is built without the type information that this check reads.
  target_compile_options(reprise_physics3d PRIVATE -fno-sanitize=vptr)
endif()
