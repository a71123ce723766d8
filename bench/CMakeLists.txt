find_package(box2d 2.4...<3 QUIET)
find_path(REPRISE_ENTT_DIR entt/entt.hpp HINTS ${PROJECT_SOURCE_DIR}/.deps/entt/include)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(reprise-bench ${sources})
target_link_libraries(reprise-bench PRIVATE dungeon_scenarios ${reprise_modules} CLI11::CLI11 SDL2::SDL2)
# The lab's cases time parts of it that have no public face.
target_include_directories(reprise-bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(reprise-bench PRIVATE REPRISE_VERSION="${PROJECT_VERSION}")
# Where a tight loop happens to fall in a cache line moves its time by a tenth, for ours and the peers alike.
target_compile_options(reprise-bench PRIVATE -falign-loops=64)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)
if(REPRISE_ENTT_DIR)
  target_include_directories(reprise-bench SYSTEM PRIVATE ${REPRISE_ENTT_DIR})
  target_compile_definitions(reprise-bench PRIVATE REPRISE_HAS_ENTT)
endif()
if(box2d_FOUND)
  target_link_libraries(reprise-bench PRIVATE box2d::box2d)
  target_compile_definitions(reprise-bench PRIVATE REPRISE_HAS_BOX2D)
endif()

if(REPRISE_TESTS)
  # Each case checks that its peers did the same work. No test looks at the times.
  foreach(group core feel lab net render2d)
    add_test(NAME bench.${group}_cases_agree_with_their_peers COMMAND reprise-bench ${group} --quick --json)
  endforeach()
  add_test(NAME bench.physics2d_cases_meet_their_conditions COMMAND reprise-bench physics2d --quick --json)
endif()
