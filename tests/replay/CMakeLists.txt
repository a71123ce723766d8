reprise_tests(replay reprise::replay reprise::input)
