reprise_tests(input reprise::input)
