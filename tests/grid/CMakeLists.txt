reprise_tests(grid reprise::grid)
