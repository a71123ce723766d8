reprise_tests(animation reprise::animation)
