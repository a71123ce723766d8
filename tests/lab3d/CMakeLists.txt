reprise_tests(lab3d reprise::lab3d)
