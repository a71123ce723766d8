reprise_tests(melee reprise::melee)
