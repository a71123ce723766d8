reprise_tests(content reprise::content)
