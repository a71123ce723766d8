# How this project's own targets are compiled and linked.
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
  endif()
endif()

find_program(REPRISE_CCACHE ccache)
if(REPRISE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # It caches nothing that uses a precompiled header without these two.
  set(ccache_settings CCACHE_SLOPPINESS=pch_defines,time_macros)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Otherwise each miss runs the preprocessor first, and clang's reads the precompiled headers' text again.
    list(APPEND ccache_settings CCACHE_DEPEND=1)
  endif()
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env ${ccache_settings} ${REPRISE_CCACHE})
  add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

include(CheckLinkerFlag)
if(NOT CMAKE_CROSSCOMPILING)
  check_linker_flag(CXX -fuse-ld=mold REPRISE_HAS_MOLD)
endif()
if(REPRISE_HAS_MOLD)
  # By default mold returns while a child still has the program open, which can keep it from running.
  add_link_options(-fuse-ld=mold -Wl,--no-fork)
endif()

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# g++ takes a source file in a batch for a header, and warns about its private types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# g++ spends a twentieth of its time collecting garbage, unless it may use a gigabyte first.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
if(REPRISE_WERROR)
  add_compile_options(-Werror)
endif()

if(REPRISE_SANITIZE)
  add_compile_options(-fsanitize=${REPRISE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS REPRISE_SANITIZED)
  add_link_options(-fsanitize=${REPRISE_SANITIZERS})
  if(REPRISE_FUZZ)
    # The copy is named for what it holds, so that ninja and ccache notice a change.
    file(MD5 ${PROJECT_SOURCE_DIR}/fuzz/unguided.txt digest)
    configure_file(fuzz/unguided.txt unguided-${digest}.txt COPYONLY)
    # On all that shares the engine's precompiled headers, or clang refuses them.
    set(guided -fsanitize=fuzzer-no-link -fsanitize-coverage-ignorelist=${PROJECT_BINARY_DIR}/unguided-${digest}.txt)
    add_compile_options("$<$<NOT:$<BOOL:$<TARGET_PROPERTY:REPRISE_IS_TEST>>>:${guided}>")
  endif()
endif()
