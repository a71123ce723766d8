reprise_tests(draw reprise::draw)
