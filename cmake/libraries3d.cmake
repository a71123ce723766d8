# Jolt and a recent meshoptimizer, which Debian 12 lacks. ./dev puts conda-forge's in .deps; Jolt_DIR and
# meshoptimizer_DIR name others.

# reprise_carry(TARGET)
# Links a copy of a shared library, which goes into the package too. Its own folder may hold another C++ library, which
# would then be loaded in place of the system's.
function(reprise_carry target)
  get_target_property(type ${target} TYPE)
  get_target_property(file ${target} LOCATION)
  if(NOT type STREQUAL SHARED_LIBRARY OR NOT file MATCHES "\\.so$" OR file MATCHES "^/usr/lib")
    return()
  endif()
  cmake_path(GET file FILENAME name)
  set(copy ${PROJECT_BINARY_DIR}/lib/reprise/${name})
  configure_file(${file} ${copy} COPYONLY)
  get_target_property(configurations ${target} IMPORTED_CONFIGURATIONS)
  foreach(configuration IN LISTS configurations)
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_${configuration} ${copy})
  endforeach()
  set_property(GLOBAL APPEND PROPERTY REPRISE_CARRIED ${copy})
endfunction()

set(installed ${PROJECT_SOURCE_DIR}/.deps)
if(NOT CMAKE_CROSSCOMPILING)
  find_package(meshoptimizer REQUIRED HINTS ${installed}/meshoptimizer/lib/cmake/meshoptimizer)
  reprise_carry(meshoptimizer::meshoptimizer)
  find_package(Jolt QUIET GLOBAL HINTS ${installed}/jolt-physics/lib/cmake/Jolt)
elseif(Jolt_DIR)
  find_package(Jolt REQUIRED GLOBAL)
endif()

if(TARGET Jolt::Jolt)
  reprise_carry(Jolt::Jolt)
  get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  if(JPH_SHARED_LIBRARY IN_LIST definitions)
    # conda-forge's build lacks the profiler and the debug renderer that its target asks for.
    list(FILTER definitions EXCLUDE REGEX "JPH_DEBUG_RENDERER|JPH_PROFILE_ENABLED|NDEBUG")
    set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions};JPH_NO_DEBUG")
  endif()
elseif(EMSCRIPTEN)
  message(STATUS "physics3d and controllers3d are left out: no package has Jolt for the browser. Build Jolt 5.5 with "
                 "Emscripten, and set Jolt_DIR to it.")
else()
  message(STATUS "physics3d and controllers3d are left out: they need Jolt 5.5. Install micromamba and run ./dev build, "
                 "or set Jolt_DIR.")
endif()
