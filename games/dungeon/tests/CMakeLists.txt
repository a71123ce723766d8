reprise_tests(dungeon dungeon_bot)
