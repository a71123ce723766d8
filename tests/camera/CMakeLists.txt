reprise_tests(camera reprise::camera reprise::feel)
