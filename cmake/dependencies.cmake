# The libraries that the engine's targets link. The installed package finds them with this too.

if(CMAKE_CROSSCOMPILING)
  # Only libraries that are all headers can go along. Each is linked into a folder of its own, since the rest of this
  # machine's headers are wrong for another.
  set(reprise_headers ${CMAKE_CURRENT_BINARY_DIR}/borrowed)
  file(MAKE_DIRECTORY ${reprise_headers})
  foreach(header glm/glm.hpp fmt/format.h nlohmann/json.hpp stb/stb_image.h xxhash.h CLI/App.hpp GLES3/gl3.h KHR/khrplatform.h)
    string(REGEX REPLACE "/.*" "" name ${header})
    if(EMSCRIPTEN AND name MATCHES "CLI|GLES3|KHR")
      continue()
    endif()
    find_path(REPRISE_BORROWED_${name} ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${REPRISE_BORROWED_${name}}/${name} ${reprise_headers}/${name} SYMBOLIC)
  endforeach()
  foreach(target glm::glm fmt::fmt nlohmann_json::nlohmann_json CLI11::CLI11)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${reprise_headers})
  endforeach()
  # Locales and the widest numbers would only make a site larger.
  target_compile_definitions(fmt::fmt INTERFACE
    FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=44 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0 FMT_USE_FLOAT128=0)
  target_compile_definitions(nlohmann_json::nlohmann_json INTERFACE JSON_NO_IO)
  set(REPRISE_STB_DIR ${reprise_headers}/stb)
else()
  find_package(glm REQUIRED)
  # A game's own folder looks at it, to pack it.
  find_package(fmt REQUIRED GLOBAL)
  find_package(nlohmann_json REQUIRED)
  find_package(CLI11 REQUIRED)
  find_package(pugixml REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(TinyGLTF REQUIRED)
  find_package(draco REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
  pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  # Without it, games play offline.
  if(NOT REPRISE_OFFLINE)
    pkg_check_modules(websockets QUIET IMPORTED_TARGET libwebsockets)
  endif()
endif()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()
if(REPRISE_SDL)
  find_package(SDL2 REQUIRED)
  if(NOT WIN32 AND NOT APPLE)
    pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)
  endif()
endif()
