reprise_tests(gl reprise::desktop reprise::gl)
