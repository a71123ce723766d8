reprise_tests(physics2d reprise::physics2d reprise::content)
