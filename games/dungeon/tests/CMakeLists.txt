reprise_tests(dungeon dungeon_bot dungeon_look)
