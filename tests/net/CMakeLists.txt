reprise_tests(net reprise::net reprise::replay reprise::grid)
