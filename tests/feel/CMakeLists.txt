reprise_tests(feel reprise::feel reprise::input)
