reprise_tests(render2d reprise::render2d reprise::desktop reprise::import)
