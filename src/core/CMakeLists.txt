reprise_module(core PUBLIC glm::glm fmt::fmt PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(reprise_core SYSTEM PRIVATE ${REPRISE_XXHASH_DIR})
target_compile_features(reprise_core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, so every program that holds rules must be built without them.
# Without errno, sqrt is one exact instruction and loops that use it vectorise.
target_compile_options(reprise_core PUBLIC -ffp-contract=off -fno-math-errno)
if(EMSCRIPTEN)
  # A site is built for size, but for targets that ask otherwise.
  set(for_size $<AND:$<CONFIG:MinSizeRel>,$<NOT:$<BOOL:$<TARGET_PROPERTY:REPRISE_FOR_SPEED>>>>)
  target_compile_options(reprise_core PUBLIC -fwasm-exceptions -msimd128 "$<${for_size}:-Oz;-flto;-fno-c++-static-destructors;-fno-threadsafe-statics>")
  # A draft is half as large again, but links in a quarter of the time.
  set(linking "$<IF:$<BOOL:$<TARGET_PROPERTY:REPRISE_DRAFT>>,-O1;-sASSERTIONS=0;-Wl$<COMMA>--lto-O0;-Wl$<COMMA>--lto-CGO0,-Oz>")
  target_link_options(reprise_core PUBLIC -fwasm-exceptions "$<$<CONFIG:MinSizeRel>:${linking}>")
endif()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(kernels/avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
set_source_files_properties(kernels/avx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
