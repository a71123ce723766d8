reprise_tests(render3d reprise::render3d reprise::input)
