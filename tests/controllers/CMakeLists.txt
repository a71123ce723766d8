reprise_tests(controllers reprise::controllers reprise::render2d)
