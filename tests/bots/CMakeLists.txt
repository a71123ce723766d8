reprise_tests(bots reprise::bots)
