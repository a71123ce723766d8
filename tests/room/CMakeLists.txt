reprise_tests(room reprise::room)
