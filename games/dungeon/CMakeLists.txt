file(GLOB_RECURSE rules CONFIGURE_DEPENDS src/rules/*.cpp)
add_library(dungeon_rules STATIC ${rules})
target_include_directories(dungeon_rules PUBLIC src)
target_link_libraries(dungeon_rules PUBLIC reprise::input)

file(GLOB bot CONFIGURE_DEPENDS src/bot/*.cpp)
add_library(dungeon_bot STATIC ${bot})
target_link_libraries(dungeon_bot PUBLIC dungeon_rules)

if(REPRISE_TESTS)
  add_subdirectory(tests)
endif()
