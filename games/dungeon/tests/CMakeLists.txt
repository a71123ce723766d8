reprise_tests(dungeon dungeon_bot dungeon_look)
target_include_directories(dungeon-tests PRIVATE ..)
